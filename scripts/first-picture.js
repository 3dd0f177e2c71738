// Has the built engine draw its first screen in each language, with no browser, and writes that into index.html.
// public/first-picture.js shows it.
import { readFileSync, writeFileSync } from "node:fs";
import { LANGUAGES } from "../public/languages.js";
import { setMessages, shareMessages } from "../public/messages.js";
import { allWords, newEngine } from "./built.js";
import { openWindow } from "./window.js";

/** The widths of a lane, in pixels, between which the first story's flags and scrolling depend on that. */
const [NARROWEST, WIDEST] = [180, 640];

const site = process.argv[2];

/**
 * An element's markup, whose styles a strict policy does not refuse.
 * @type {(element: Element) => string}
 */
function markupOf(element) {
  const copy = /** @type {Element} */ (element.cloneNode(true));
  // Texts that HTML would join are set a fraction of a pixel apart from those that it keeps separate.
  for (const parent of copy.querySelectorAll("*")) {
    const texts = [...parent.childNodes].filter((node) => node.nodeName === "#text");
    for (const text of texts.filter((text) => text.nextSibling?.nodeName === "#text")) {
      text.after(element.ownerDocument.createComment(""));
    }
  }
  return copy.outerHTML.replaceAll(' style="', ' data-style="');
}

/**
 * Each value that differs from the one before it, with its width.
 * @type {<T>(values: [number, T][]) => [number, T][]}
 */
const changes = (values) => values.filter(([, value], index) => `${value}` !== `${values[index - 1]?.[1]}`);

/**
 * Puts what the lane looks like at each width in the place of its flags.
 * @type {(lane: HTMLElement, resize: (width: number) => Promise<void>) => Promise<void>}
 */
async function addLayouts(lane, resize) {
  const tape = /** @type {HTMLElement} */ (lane.firstElementChild);
  const flags = () => [...tape.querySelectorAll(".flag")];
  /** @type {[number, [string, string]][]} */
  const layouts = [];
  /** @type {[number, number][]} */
  const scrolls = [];
  for (let width = NARROWEST; width <= WIDEST; width++) {
    await resize(width);
    layouts.push([width, [tape.style.cssText, flags().map(markupOf).join("")]]);
    // A browser stops at the lane's end, so one number serves for all widths at which the lane is scrolled to that.
    const length = Number.parseFloat(tape.style.width);
    scrolls.push([width, lane.scrollLeft > 0 && lane.scrollLeft + width >= length ? length : lane.scrollLeft]);
  }
  for (const flag of flags()) flag.remove();
  for (const [from, [style, markup]] of changes(layouts)) {
    lane.insertAdjacentHTML("beforeend", `<template data-from="${from}" data-tape="${style}">${markup}</template>`);
  }
  lane.dataset.scrolls = JSON.stringify(changes(scrolls));
}

/** @type {(language: string) => Promise<string>} */
async function pictureIn(language) {
  const { root, resize, close } = openWindow();
  const engine = await newEngine(site);
  // A browser draws the first screen before it has the further parts.
  engine.takePartsFrom({ file: () => new Promise(() => {}) });
  setMessages(language, await allWords(site, language));
  shareMessages(engine);
  const never = () => new Promise(() => {});
  engine.mount_page(root, never, never, () => {});
  await resize(WIDEST);

  for (const lane of root.querySelectorAll(".lane-scroll")) await addLayouts(/** @type {HTMLElement} */ (lane), resize);
  for (const input of root.querySelectorAll("input")) input.setAttribute("value", input.value);
  for (const option of root.querySelectorAll("option")) option.toggleAttribute("selected", option.selected);
  const picture = [...root.children].map(markupOf).join("");
  close();
  if (!picture.includes('class="cell')) throw new Error(`The engine has drawn no first story in ${language}.`);
  return `<template lang="${language}">${picture}</template>`;
}

let templates = "";
// One at a time, since they share Node's globals.
for (const language of LANGUAGES) templates += await pictureIn(language);

const index = readFileSync(`${site}/index.html`, "utf8");
if (!index.includes("<template></template>")) throw new Error("index.html has no place for the first picture.");
writeFileSync(
  `${site}/index.html`,
  index.replace("<template></template>", () => templates),
);
