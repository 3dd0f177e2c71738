// What the two downloads share. Each is a copy of the site that is used far from the server that it came from.

export const OFFLINE = "replay-lab-offline.html";
export const KIT = "replay-lab-kit.zip";

/**
 * `trunk serve` adds a script that reloads the page, and would look for its server.
 * @type {(html: string) => string}
 */
export const withoutReloader = (html) => html.replace(/<script>.*?<\/script>/gs, "");

/**
 * A page of the manual in which the links to these files, which the copy lacks, have become text.
 * @type {(files: string[], html: string) => string}
 */
export const withoutLinksTo = (files, html) =>
  html.replace(/<a href="(?:\.\/)?([^"]*)">/g, (link, path) => (files.includes(path) ? "<a>" : link));
