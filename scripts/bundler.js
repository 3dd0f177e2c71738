// Joins and minifies scripts and style sheets, with esbuild.
import { readFileSync } from "node:fs";
import { basename, resolve } from "node:path";
import { build, transformSync } from "esbuild";
import { ENGLISH, LANGUAGES } from "../public/languages.js";
import { formatter } from "./catalogue.js";

/** The packages that a site's scripts may include, and who holds the copyright of each. */
const AUTHORS = {
  "@fluent/bundle": "Mozilla",
  "@orama/stemmers": "OramaSearch Inc. and the Snowball project",
  "es-hangul": "Viva Republica, Inc.",
  minisearch: "Luca Ongaro",
  "xz-decompress": "Tim Perry and Steven Sanderson",
};
/** @type {Record<string, string>} */
const LICENCES = {
  "Apache-2.0": "https://www.apache.org/licenses/LICENSE-2.0",
  MIT: "https://opensource.org/license/mit",
};

/** The oldest browsers that work. esbuild adds the prefixes that they need, and rewrites syntax that they lack. */
const target = ["chrome123", "edge123", "firefox124", "safari17.5"];

/** @type {(css: string) => string} */
export const minifyCss = (css) => transformSync(css, { loader: "css", minify: true, charset: "utf8", target }).code;

/**
 * The sentences that these scripts ask public/built-in.js for.
 * @type {(paths: string[], language: string) => Record<string, string>}
 */
function builtInMessages(paths, language) {
  const format = formatter(language);
  const own = paths.filter((path) => path.startsWith("public/"));
  const calls = own.flatMap((path) => [...readFileSync(path, "utf8").matchAll(/builtIn\.message\("(.+?)"/g)]);
  // Fluent writes `{$name}` for an argument that it is not given.
  return Object.fromEntries(calls.map(([, id]) => [id, format(id)]));
}

/**
 * What public/built-in.js needs, for a bundle of these scripts.
 * @type {(paths: string[]) => Record<string, string>}
 */
function builtInDefinitions(paths) {
  const others = LANGUAGES.filter((language) => language !== ENGLISH);
  const translations = Object.fromEntries(others.map((language) => [language, builtInMessages(paths, language)]));
  return {
    BUILT_IN_MESSAGES: JSON.stringify(builtInMessages(paths, ENGLISH)),
    BUILT_IN_TRANSLATIONS: JSON.stringify(translations),
  };
}

/**
 * A script with no Fluent bundle shares its messages' ids with nothing, so numbers can stand for them.
 * @type {(code: string, ids: string[]) => string}
 */
const withShortIds = (code, ids) => ids.reduce((text, id, index) => text.replaceAll(`"${id}"`, `${index}`), code);

/**
 * A notice for each package that these scripts are from.
 * @type {(paths: string[]) => string[]}
 */
const notices = (paths) =>
  Object.entries(AUTHORS).flatMap(([name, author]) => {
    const folder = paths.find((path) => path.includes(`node_modules/${name}/`))?.split(name)[0];
    if (!folder) return [];
    const { version, license } = JSON.parse(readFileSync(`${folder}${name}/package.json`, "utf8"));
    return `/*! Includes ${name} ${version}, by ${author}, under ${license}: ${LICENCES[license]} */\n`;
  });

/**
 * A script of public/ with what it imports, as one minified module.
 * @param {string} entry Its path within public/.
 * @param {string} site The built site, which has the modules that are generated.
 * @param {string[]} separate The names of the files that stay modules of their own.
 * @returns {Promise<string>}
 */
export async function bundle(entry, site, separate) {
  /** @type {(request: { path: string }) => import("esbuild").OnResolveResult | undefined} */
  const locate = ({ path }) => {
    const name = basename(path);
    if (separate.includes(name)) return { path, external: true };
    if (name === "__wasm_split.js") return { path: resolve("public/parts.js") };
    return ["page.js", "styles.js"].includes(name) ? { path: resolve(site, name) } : undefined;
  };
  const options = /** @satisfies {import("esbuild").BuildOptions} */ ({
    entryPoints: [`public/${entry}`],
    bundle: true,
    minify: true,
    format: "esm",
    charset: "utf8",
    target,
    write: false,
    metafile: true,
    // wasm-bindgen names the loader of the parts once for each part.
    logOverride: { "duplicate-object-key": "silent" },
    plugins: [{ name: "site", setup: (plugin) => plugin.onResolve({ filter: /^\./ }, locate) }],
  });
  const inputs = Object.keys((await build(options)).metafile.inputs);
  const { outputFiles } = await build({ ...options, define: builtInDefinitions(inputs) });
  const hasFluent = inputs.some((path) => path.includes("@fluent/bundle"));
  const code = outputFiles[0].text;
  return (
    notices(inputs).join("") + (hasFluent ? code : withShortIds(code, Object.keys(builtInMessages(inputs, ENGLISH))))
  );
}
