// The two files that stand beside the folder in the kit: the sample page, and a few lines on what to do.
import { readFileSync } from "node:fs";
import { escapeHtml, formatter } from "./catalogue.js";

const message = formatter();
const script = '<script type="module" blocking="render" src="replay-lab/replay-lab.js"></script>';
const command = "python3 -m http.server --bind 127.0.0.1";
const address = "http://127.0.0.1:8000/sample.html";
const serve = message("kit-serve", { command, address });

/** @type {(text: string) => string} */
const prose = (text) => escapeHtml(text).replace(/`(.+?)`/g, "<code>$1</code>");

/**
 * Quotes stay as they are, since people copy from the page's source.
 * @type {(name: string) => string}
 */
const scenario = (name) => escapeHtml(readFileSync(`public/kit/${name}`, "utf8").trim()).replaceAll("&quot;", '"');

export function samplePage() {
  /** @type {Record<string, string>} */
  const parts = {
    script,
    title: prose(message("kit-sample-title")),
    lead: prose(message("kit-sample-lead")),
    fromDisk: prose(message("kit-sample-from-disk")),
    serve: prose(serve),
    offline: prose(message("kit-sample-offline")),
    element: prose(message("kit-sample-element")),
    elementLead: prose(message("kit-sample-element-lead")),
    elementScenario: scenario("element.lab"),
    fence: prose(message("kit-sample-fence")),
    fenceLead: prose(message("kit-sample-fence-lead")),
    fenceScenario: scenario("fence.lab"),
    fenceResult: prose(message("kit-sample-fence-result")),
    manual: prose(message("kit-sample-manual")),
  };
  return readFileSync("public/kit/sample.html", "utf8").replace(/\{\{(\w+)\}\}/g, (_, name) => {
    if (!parts[name]) throw new Error(`sample.html asks for "${name}", and there is none.`);
    return parts[name];
  });
}

export function readme() {
  const steps = [message("kit-step-copy"), message("kit-step-script", { script }), message("kit-step-write")];
  const paragraphs = [
    message("kit-title"),
    message("kit-lead"),
    ...steps.map((step, index) => `${index + 1}. ${step}`),
    serve,
    message("kit-manual"),
    message("kit-licence"),
  ];
  return `${paragraphs.join("\n\n")}\n`;
}
