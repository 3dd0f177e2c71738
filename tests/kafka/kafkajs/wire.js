// What the harness and this process say to each other: see Scenario.java, Order.java and Report.java.

/**
 * @typedef {{ id: string, name: string, topic?: string, steps: Step[] }} Step
 * @typedef {object} Handling
 * @property {number} takes_ms
 * @property {number} worker_takes_ms
 * @property {number} workers
 * @property {string} [on_error]
 * @property {string} [dead_letters]
 * @property {number} [retries]
 * @property {number} [backoff_ms]
 * @property {string} on_assign
 * @typedef {object} Start
 * @property {string} name
 * @property {string} group
 * @property {string[]} topics
 * @property {Record<string, string>} settings
 * @property {Step[]} steps
 * @property {number} [poll_timeout_ms]
 * @property {Handling} handling
 * @property {string} [listing]
 * @typedef {{ verb: string, place: { topic: string, partition: number }, to: string }} Steer
 * @typedef {{ ticket: number, fails: boolean, takes_ms?: number }} Go
 */

/** @type {Map<number, (go: Go) => void>} */
const waiting = new Map();
let tickets = 0;

/** @param {string} kind */
export function report(kind, details = {}) {
  process.stdout.write(`${JSON.stringify({ report: kind, ...details })}\n`);
}

/**
 * @param {string} kind
 * @param {object} details
 * @returns {Promise<Go>}
 */
export function ask(kind, details) {
  const ticket = ++tickets;
  report(kind, { ticket, ...details });
  return new Promise((resolve) => waiting.set(ticket, resolve));
}

/** @param {Go} go */
export function answer(go) {
  waiting.get(go.ticket)?.(go);
  waiting.delete(go.ticket);
}
