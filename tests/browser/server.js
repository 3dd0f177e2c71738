// Serves dist/ on loopback as a strict host would: under a sub-path, with a content security policy.
import { createServer } from "node:http";
import sirv from "sirv";

const BASE = "/docs/replay-lab/";
const POLICY = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data:";

/**
 * Starts the server on a free port.
 * @returns {Promise<{ url: string, close: () => void }>}
 */
export function serveSite() {
  const files = sirv("dist", { dev: true });
  const server = createServer((request, response) => {
    response.setHeader("Content-Security-Policy", POLICY);
    if (request.url?.startsWith(BASE)) {
      request.url = request.url.slice(BASE.length - 1);
      files(request, response);
    } else {
      response.writeHead(404).end();
    }
  });
  return new Promise((resolve) => {
    server.listen(0, "127.0.0.1", () => {
      const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
      resolve({ url: `http://127.0.0.1:${port}${BASE}`, close: () => server.close().closeAllConnections() });
    });
  });
}
