/** How Playwright starts the system's Chromium, which `tools.sh` finds. */
export const LAUNCH = {
  executablePath: process.env.CHROMIUM,
  args: ["--disable-quic"],
};
