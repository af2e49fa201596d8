/** How Playwright starts the system's Chromium, which `tools.sh` finds. */
export const LAUNCH = {
  executablePath: process.env.CHROMIUM,
  // `home.test` stands for a machine on a home network.
  args: ["--disable-quic", "--disable-gpu", "--host-resolver-rules=MAP home.test 127.0.0.1"],
};
