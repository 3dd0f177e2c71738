// Starts a built site's engine in Node, to read and play lessons.
import { readdirSync } from "node:fs";
import { newEngine } from "../built.js";
import { formatter } from "../catalogue.js";

/**
 * As src/view/picture/figure.rs describes it.
 * @typedef {object} Figure
 * @property {string} wide
 * @property {string} narrow
 * @property {{ svg: string, width: number, height: number }} sketch
 * @property {string} style
 * @property {string[]} partitions
 * @property {string | null} group
 * @property {string[]} counts
 */

/**
 * As src/view/course/digest.rs describes it.
 * @typedef {object} Digest
 * @property {string} title
 * @property {string} question
 * @property {string} answer
 * @property {string} rules
 * @property {[string, string] | null} followUp
 * @property {{ text: string, captions: string[], result: [string, string] | null, figure: Figure }} example
 */

/**
 * Gives the way to read lessons in a language. It holds until another language is asked for.
 * @typedef {(language: string) => (path: string, text: string) => Digest} Engine
 */

/** @type {(site: string) => Promise<Engine>} */
export async function startEngine(site) {
  const [build] = readdirSync(`${site}/builds`);
  const page = await newEngine(`${site}/builds/${build}`);
  await page.loadLater();

  return (language) => {
    page.use_messages(formatter(language), []);
    return (path, text) => {
      try {
        return JSON.parse(page.digest_lesson(text));
      } catch (reason) {
        throw new Error(`public/${path} (${language}) cannot be played, so it gets no page:\n${reason}`);
      }
    };
  };
}
