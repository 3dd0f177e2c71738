// npm runs this before it packs the package, and when it installs it from git. Both need the site and the command
// line built.
import { spawnSync } from "node:child_process";
import { realpathSync } from "node:fs";
import { sep } from "node:path";

// It also runs it after installing the checkout's own tools, which is one of the build's steps.
const isInCheckout = `${realpathSync(process.env.INIT_CWD ?? ".")}${sep}`.startsWith(`${realpathSync(".")}${sep}`);
// npm 10 runs it even for `npm pack --ignore-scripts`, which is meant to pack what is built already.
const isPacking = process.env.npm_command === "pack" && process.env.npm_config_ignore_scripts !== "true";
if (!isInCheckout || isPacking) {
  if (spawnSync("cargo", ["--version"]).error) {
    console.error("Building Replay Lab needs Rust, by rustup. A tarball from `npm pack` installs without it.");
    process.exit(1);
  }
  // npm hands its flags down, and `--global` or `--omit=dev` would spoil the install of the build's tools.
  const isFlag = /^npm_config_(global|location|prefix|local_prefix|omit|dry_run)$/i;
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !isFlag.test(name)));
  // Standard output is npm's, for the tarball's name.
  process.exit(spawnSync("bash", ["dev", "package"], { env, stdio: ["ignore", 2, 2] }).status ?? 1);
}
