// Serves dist/ on loopback as a strict host would: under a sub-path, with a content security policy.
import { readdirSync } from "node:fs";
import { createServer } from "node:http";
import sirv from "sirv";

const BASE = "/docs/replay-lab/";
export const STRICT = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data:";

/**
 * Starts a server on a free port.
 * @param {import("node:http").RequestListener} answer
 * @returns {Promise<{ origin: string, close: () => void }>}
 */
export async function listen(answer) {
  const server = createServer(answer);
  await new Promise((resolve) => server.listen(0, "127.0.0.1", () => resolve(undefined)));
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { origin: `http://127.0.0.1:${port}`, close: () => server.close().closeAllConnections() };
}

/** @returns {Promise<{ url: string, close: () => void }>} */
export async function serveSite(folder = "dist") {
  const files = sirv(folder, { dev: true });
  const { origin, close } = await listen((request, response) => {
    response.setHeader("Content-Security-Policy", STRICT);
    if (request.url?.startsWith(BASE)) {
      request.url = request.url.slice(BASE.length - 1);
      files(request, response);
    } else {
      response.writeHead(404).end();
    }
  });
  return { url: origin + BASE, close };
}

/** The folder within dist/ that holds the engine and its scripts. */
export const buildFolder = () => `builds/${readdirSync("dist/builds")[0]}/`;
