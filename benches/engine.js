// The figures of the native build, which `benches/native.rs` measures.
import { execFileSync } from "node:child_process";

/** @typedef {Record<string, { micros: number, bytes: number, stepMicros: number }>} Figures */

/** What grows tenfold, each with its case and the most times longer that it may then take. */
const TENFOLD = /** @type {const} */ ([
  ["groups, under steady traffic", "Groups", 15],
  ["keys in a table", "TableKeys", 12],
  ["keys in a compacted topic", "CompactedKeys", 12],
  ["dead letters", "DeadLetters", 12],
  ["transactions", "Transactions", 12],
  ["workers and their records", "Workers", 12],
  ["records under compare loops", "ComparedRecords", 12],
  ["unclosed marks in a lesson", "UnclosedMarks", 12],
]);

/**
 * Measures the native build, reports each figure, and returns them all.
 * @param {(what: string, figure: number, unit: string, most?: number) => void} report
 * @returns {Figures}
 */
export function reportEngine(report) {
  /** @type {Figures} */
  const native = JSON.parse(execFileSync("cargo", ["bench", "--locked", "--quiet", "--bench", "native"]).toString());
  /** @type {(name: string) => number} */
  const millis = (name) => native[name].micros / 1e3;
  /** @type {(name: string, figure?: "micros" | "bytes") => number} */
  const growth = (name, figure = "micros") =>
    native[`more${name}`][figure] / native[name[0].toLowerCase() + name.slice(1)][figure];

  report("A plain loop over a million records", millis("plain"), "ms");
  report("A million records, native", millis("moreRecords"), "ms");
  report("  against the plain loop", millis("moreRecords") / millis("plain"), "x", 10);
  report("  memory", native.moreRecords.bytes / 1e6, "MB", 150);
  report("600,000 records at one a second, native", millis("steady"), "ms");
  report("  against the same in one batch", millis("steady") / millis("batch"), "x", 5);
  report("A week at one record a second, native", millis("week"), "ms");
  for (const name of ["Records", "Commands", "Checkpoints"]) {
    report(`Ten times the ${name.toLowerCase()}: time`, growth(name), "x", 12);
    report("  memory", growth(name, "bytes"), "x", 12);
  }
  for (const [what, name, most] of TENFOLD) report(`Ten times the ${what}`, growth(name), "x", most);
  report("advance 365d against advance 1h, ten idle consumers", millis("year") / millis("hour"), "x", 2);
  report("Refusing seven times the limit on steps, native", millis("refusal"), "ms", 100);
  report("95% of seeks at 100,000 records, native", millis("seek"), "ms", 0.7);
  report("95% of Play's longest moves there", millis("play"), "ms", 0.7);
  for (const question of ["why", "prove"]) {
    report(`The slowest ${question} on the examples, native`, millis(question), "ms", 150);
    report("  its longest step", native[question].stepMicros / 1e3, "ms", 5);
  }
  return native;
}
