// The first release's site, for a comparison within one run. It is built once, from the repository's history.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync } from "node:fs";
import { serveSite } from "../tests/browser/server.js";

const COMMIT = "c0b83b3";
/** Outside the checkout, whose settings cargo would otherwise take on. */
const FOLDER = `${process.env.TOOLS}/release-${COMMIT}`;

export function serveFirstRelease() {
  if (!existsSync(`${FOLDER}/dist/index.html`)) {
    mkdirSync(FOLDER, { recursive: true });
    execFileSync("tar", ["-x", "-C", FOLDER], {
      input: execFileSync("git", ["archive", COMMIT], { maxBuffer: 2 ** 30 }),
    });
    execFileSync("./dev", ["build"], { cwd: FOLDER, stdio: ["ignore", "ignore", "inherit"] });
  }
  return serveSite(`${FOLDER}/dist`);
}
