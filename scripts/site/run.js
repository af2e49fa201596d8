// run.js SITE PORT serves a built site for `scripts/run`.

import { serve } from "../lib/serve.js";

const [folder, port] = process.argv.slice(2);
const site = await serve(folder, { port: Number(port), subPath: "/" });
console.log(`Tessera is at ${site.url}`);
