// A made-up language: English with a Cyrillic letter for each Latin one, so that any Latin left over stands out.
import { readdirSync, readFileSync } from "node:fs";
import { Message, type Pattern, parse, SelectExpression, StringLiteral, serialize, TextElement } from "@fluent/syntax";
import { allWords } from "../../../scripts/built.js";
import { buildFolder } from "../server.js";

export const PSEUDO_LETTER = /\p{Script=Cyrillic}/u;

function pseudoLetter(letter: string): string {
  const lower = String.fromCodePoint(0x430 + letter.toLowerCase().charCodeAt(0) - "a".charCodeAt(0));
  return letter === letter.toLowerCase() ? lower : lower.toUpperCase();
}

/** Matches an English label in which any letter may have been replaced. An ending of `…` matches any rest. */
export function label(english: string): RegExp {
  const literal = english.replace(/[.*+?^${}()|[\]\\]/g, "\\$&");
  const either = literal.replace(/[a-z]/gi, (letter) => `[${letter}${pseudoLetter(letter)}]`);
  return new RegExp(`^${either.replace(/…$/, ".*")}$`);
}

/** Replaces the letters of a pattern, except between backticks. Those may stand on either side of a placeable. */
function translate(pattern: Pattern, startsInCode: boolean): void {
  let isInCode = startsInCode;
  const replace = (found: string) => {
    if (found === "`") isInCode = !isInCode;
    return isInCode || !/^[a-z]$/i.test(found) ? found : pseudoLetter(found);
  };
  for (const element of pattern.elements) {
    if (element instanceof TextElement) {
      element.value = element.value.replace(/[`a-z]/gi, replace);
    } else if (element.expression instanceof StringLiteral) {
      element.expression.value = element.expression.value.replace(/\\u\w{4}|\\U\w{6}|[`a-zA-Z]/g, replace);
    } else if (element.expression instanceof SelectExpression) {
      for (const variant of element.expression.variants) translate(variant.value, isInCode);
    }
  }
}

/** All the built site's English messages as one module, in the made-up language. */
export async function pseudoModule(): Promise<string> {
  const { default: english } = await allWords(`dist/${buildFolder()}`, "en");
  const resource = parse(english, { withSpans: false });
  for (const entry of resource.body) {
    if (!(entry instanceof Message && entry.value)) throw new Error(`This is no message: ${JSON.stringify(entry)}`);
    translate(entry.value, false);
  }
  return `export default ${JSON.stringify(serialize(resource, {}))};`;
}

/** The English Fluent files as one text, without their comments. */
export const ENGLISH = readdirSync("public/locales/en")
  .map((name) => readFileSync(`public/locales/en/${name}`, "utf8").replace(/^#.*/gm, ""))
  .join("\n");
