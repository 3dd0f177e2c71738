// Writes the messages that show before any script has run into a built site's HTML.
import { readFileSync, writeFileSync } from "node:fs";
import { escapeHtml, formatter } from "./catalogue.js";

const message = formatter();

/** @type {Record<string, string>} */
const TEXTS = {
  title: message("loader-page-title"),
  description: message("loader-page-description"),
  loading: message("loader-loading"),
  stalled: `${message("browsers-needed")} ${message("loader-stalled")}`,
  iframeTitle: message("loader-iframe-title"),
  needsJavaScript: message("loader-needs-javascript"),
  openSite: message("loader-open-site"),
};

for (const page of ["index.html", "embed.html"]) {
  const path = `${process.argv[2]}/${page}`;
  const template = readFileSync(path, "utf8").replace(/<!--.*?-->\n?|<link data-trunk[^>]*>/gs, "");
  // `trunk serve` has placeholders of its own, which begin with an underscore.
  const filled = template.replace(/\{\{([a-z]\w*)\}\}/g, (_, name) => {
    if (!TEXTS[name]) throw new Error(`${page} asks for the text "${name}", and there is none.`);
    return escapeHtml(TEXTS[name]);
  });
  writeFileSync(path, filled);
}
