// Tells stray English from what is never translated. All that it allows is read from where that is defined.
import { readdirSync, readFileSync } from "node:fs";
import { ENGLISH, PSEUDO_LETTER } from "./locale.js";
import type { Shown } from "./texts.js";

const read = (path: string): string => readFileSync(path, "utf8");

const textsIn = (folder: string): string[] =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => read(`${entry.parentPath}/${entry.name}`));

/** The first group of each match. */
const captures = (texts: string[], pattern: RegExp): string[] =>
  texts.flatMap((text) => [...text.matchAll(pattern)].map((match) => match[1]));

/** No English word has a digit, an inner dot, `_`, `=` or `@`, a capital after a letter, or begins with `--`. */
const IDENTIFIER = /\d|\w[._=@]\w|\w[A-Z]|^--|=$/;

/** A text's Latin words, without identifiers such as `e4`, `orders-0`, `retention.ms` or `CommitFailedException`. */
function wordsOf(text: string): string[] {
  const tokens = text.match(/[\w.=@-]+/g) ?? [];
  return tokens.filter((token) => !IDENTIFIER.test(token)).flatMap((token) => token.match(/[a-z]+(-[a-z]+)*/gi) ?? []);
}

/** Texts that the page may quote, whole or in part. */
class Quotable {
  readonly #words: string;

  constructor(texts: string[]) {
    this.#words = texts.map((text) => ` ${wordsOf(text).join(" ")} `).join("\n");
  }

  has(words: string[]): boolean {
    return this.#words.includes(` ${words.join(" ")} `);
  }
}

const SCENARIOS = textsIn("public/examples");
const COURSE = [...textsIn("public/lessons"), ...textsIn("public/challenges")];

/** What scenarios call their topics, groups, consumers and keys. */
const NAMES = new Set(
  [/^(?:topic|group|start) (\S+)/gm, /\b(?:keys?|value|topic)=(\S+)/g, /\b(?:publish|dlq):([\w.-]+)/g]
    .flatMap((pattern) => captures([...SCENARIOS, ...COURSE], pattern))
    .flatMap(wordsOf),
);

const CAPTIONS = new Quotable(captures(SCENARIOS, /^(?:title|say) (.*)/gm));

/** Without the numbers that a lesson fills in, and the targets of its links and terms. */
const PROSE = new Quotable(COURSE.map((text) => text.replace(/\{[\w*+-]+\}|\]\([^)]*\)|\|[^|\]\n]*\]\]/g, " 0 ")));

/** The language's keywords and values: what its manual and the messages set as code. */
const MANUALS = ["language", "tools", "study", "embedding"].map((name) => read(`docs/${name}.md`));
const SPELLINGS = new Set(
  captures([...MANUALS, ENGLISH.replace(/\{ *\$[\w-]+ *\}/g, "")], /(?<!`)`([^`\n]+)`/g).flatMap(
    (code) => code.match(/[a-z]+(-[a-z]+)*/gi) ?? [],
  ),
);

/** The words of the English messages' own sentences. A keyword that is not among them, such as `txn`, is no English. */
const VOCABULARY = new Set(wordsOf(ENGLISH.replace(/^[\w-]+ *=|\$[\w-]+|\[[\w-]+\]|`.*?`/gm, " ")));

/** The browser writes dates, in the page's language. */
const DATE = /^\w{3} \d+, \d{4}, \d+:\d+\s[AP]M/;

/** The programming languages and frameworks that a listing can be in. */
const DIALECTS = new Set(captures(textsIn("src/view/listing"), /Self::(\w+) => "\1"/g));

/** The string literals in a folder of Rust, without the places of their arguments. */
function literalsIn(folder: string): string[] {
  const code = textsIn(folder).map((text) => text.replace(/^\s*\/\/.*|'\\?"'/gm, ""));
  return captures(code, /"((?:[^"\\]|\\.)*)"/gs).map((literal) => literal.replace(/\{.*?\}|\\./gs, " 0 "));
}

// These two layers have no text but Kafka's own: states, values of settings, log lines, and what its tools print.
const KAFKA_TERMS = new Set(literalsIn("src/kafka"));
const withoutNames = (words: string[]): string[] => words.filter((word) => !NAMES.has(word));
const KAFKA_OUTPUT = new Quotable(
  ["src/kafka", "src/tools"].flatMap(literalsIn).map((literal) => withoutNames(wordsOf(literal)).join(" ")),
);

/** Kafka's lines may be put together from several literals. Each piece must have three words or more. */
function isKafkaOutput(words: string[]): boolean {
  for (let length = 3; length <= words.length && KAFKA_OUTPUT.has(words.slice(0, length)); length++) {
    if (length === words.length || isKafkaOutput(words.slice(length))) return true;
  }
  return false;
}

const MESSAGE_IDS = new Set(captures([ENGLISH], /^(\w+-[\w-]+) *=/gm));

/** Whether Latin words that follow each other are of a kind that is never translated. */
function isUntranslatable(words: string[], { place, context }: Shown): boolean {
  const isKnown = (word: string) => {
    if (NAMES.has(word) || DIALECTS.has(word)) return true;
    if (KAFKA_TERMS.has(word) && /^[A-Z]/.test(word)) return true;
    if (!SPELLINGS.has(word) && !KAFKA_TERMS.has(word)) return false;
    // Many keywords are English words too. One of those is taken for a label, unless it is in a field or a message.
    return !VOCABULARY.has(word) || place === "field" || PSEUDO_LETTER.test(context);
  };
  if (words.every(isKnown)) return true;
  if (words.length >= 4 && isKafkaOutput(withoutNames(words))) return true;
  if (place === "scenario") return CAPTIONS.has(words) || PROSE.has(words);
  return place === "lesson" && PROSE.has(words);
}

/** What is wrong with a text in the made-up language, if anything is. */
export function faultOf(shown: Shown): string | undefined {
  const { text, place, where } = shown;
  const id = text.match(/[\w-]+/g)?.find((token) => MESSAGE_IDS.has(token));
  if (id) return `The id ${id} shows in ${where}`;
  // Fluent writes this for an argument that it was not given.
  if (/\{\$[\w-]+\}|\{\?\?\?\}/.test(text)) return `An argument is missing from "${text}" in ${where}`;
  if (place === "code") return undefined;
  // A label has no code face, so there only its form shows an option of the language, such as `loop="poll commit"`.
  const runs = text
    .replace(DATE, " 0 ")
    .replace(/\b[\w.-]+="[^"]*"/g, " 0 ")
    .split(PSEUDO_LETTER)
    .map(wordsOf);
  const stray = runs.find((words) => words.length > 0 && !isUntranslatable(words, shown));
  return stray && `"${stray.join(" ")}" is English in ${where}`;
}
