// What stands in an example's place when it cannot run: why, its text, and a link if that would help.
import { make } from "../dom.js";
import { retryButton } from "../failure.js";
import { message } from "../messages.js";
import { NoEngine, Stopped } from "./engine.js";
import { openLink, SITE } from "./site.js";
import { fragmentOf } from "./source.js";

/**
 * A paragraph in which backticks mark code.
 * @type {(text: string) => HTMLElement}
 */
const paragraph = (text) =>
  make("p", {}, ...text.split("`").map((part, index) => (index % 2 ? make("code", {}, part) : part)));

/**
 * The scenario, with a mark on each line that the error blames.
 * @type {(text: string, error: Error & { lines?: number[] }) => HTMLElement}
 */
function listing(text, error) {
  const blamed = error.lines ?? [];
  const lines = text.trimEnd().split(/\r\n?|\n/);
  return make("pre", {}, ...lines.map((line, at) => make(blamed.includes(at + 1) ? "mark" : "span", {}, `${line}\n`)));
}

/**
 * @param {Error} error
 * @param {import("./source.js").Source} source
 * @returns {Promise<HTMLElement>}
 */
export async function fallback(error, source) {
  const isScenarioSound = error instanceof NoEngine || error instanceof Stopped;
  const why = make("div", { className: "why", role: "note" }, ...error.message.split("\n").map(paragraph));
  if (isScenarioSound) why.append(openLink(await fragmentOf(source)));
  if (error instanceof NoEngine && error.mayPass) {
    why.append(" ", retryButton(message("loader-reload-to-try-again"), `${SITE}replay-lab.js`));
  }
  const whole = make("div", { className: `fallback ${isScenarioSound ? "" : "bad"}`, tabIndex: 0 }, why);
  // A lesson of the course would give its own answers away.
  if (!source.fragment && source.text?.trim()) whole.append(listing(source.text, error));
  return whole;
}
