#!/usr/bin/env node
// `replay-lab-serve`, a command of the npm package: serves the built site to this computer alone.
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import sirv from "sirv";

const USAGE = "usage: replay-lab-serve [--port NUMBER]    (8080 by default; 0 takes any free port)";

/** @type {(reason: string) => never} */
function refuse(reason) {
  console.error(reason);
  process.exit(2);
}

function chosenPort() {
  try {
    const { values } = parseArgs({ options: { port: { type: "string" }, help: { type: "boolean", short: "h" } } });
    if (values.help) {
      console.log(USAGE);
      process.exit(0);
    }
    const { port = "8080" } = values;
    if (!/^\d+$/.test(port) || Number(port) > 65535) throw new Error(`${port} is not a port.`);
    return Number(port);
  } catch (error) {
    return refuse(`${/** @type {Error} */ (error).message}\n${USAGE}`);
  }
}

const port = chosenPort();
const files = sirv(fileURLToPath(new URL("../dist", import.meta.url)), { etag: true });
const server = createServer((request, response) => {
  // So that a docs site under development, on another port, can load the element from here.
  response.setHeader("Access-Control-Allow-Origin", "*");
  files(request, response);
});
server.on("error", (error) => refuse(`Cannot serve on port ${port}: ${error.message}. Choose another with --port.`));
server.listen(port, "127.0.0.1", () => {
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  console.log(`Replay Lab is at http://127.0.0.1:${address.port}/`);
});
