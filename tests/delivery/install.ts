// Installing as a user would, with Rust and without it.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";

type Env = NodeJS.ProcessEnv;

// The dependencies that this checkout has compiled serve the installs too.
export const WITH_RUST: Env = { ...process.env, CARGO_TARGET_DIR: resolve("target") };
const folders = (process.env.PATH ?? "").split(delimiter);
export const WITHOUT_RUST: Env = {
  ...process.env,
  PATH: folders.filter((folder) => !existsSync(join(folder, "cargo"))).join(delimiter),
};

export const sh = (cwd: string, env: Env, command: string, ...words: string[]): string =>
  execFileSync(command, words, { cwd, env, encoding: "utf8", stdio: "pipe" });

/** Packs this checkout into an empty folder, and returns a project there that has installed the tarball. */
export function installTarball(empty: string): string {
  // All is built already. The git install shows that npm can have it built.
  sh(".", process.env, "npm", "pack", "--ignore-scripts", "--pack-destination", empty);
  const [tarball] = readdirSync(empty);
  const project = join(empty, "site");
  mkdirSync(project);
  sh(project, WITHOUT_RUST, "npm", "install", "--prefix", project, "--no-audit", join(empty, tarball));
  return project;
}
