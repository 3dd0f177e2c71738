// Puts functions with similar code next to each other in the engine, to make the download smaller.
// Gzip finds repeats only within 32 kB, and generic code is repeated all over the module.

/** Two functions are similar if they share runs of this many bytes. */
const RUN = 6;
/** A run that more functions have is within gzip's reach wherever they stand. */
const MOST_USERS = 1000;
/** After this many bytes, a function has about a third of its influence on what comes next. */
const REACH = 10_000;
/** How much a common run, and a long function, count against a choice. Both were found by trial. */
const COMMONNESS_POWER = 0.8;
const SIZE_POWER = 0.7;

/**
 * For each function, the groups of functions with which it shares a run.
 * @type {(bodies: Buffer[]) => number[][][]}
 */
function sharedRuns(bodies) {
  /** @type {Map<string, number[]>} */
  const usersByRun = new Map();
  const runs = bodies.map((body, index) => {
    const own = [];
    for (let at = 0; at + RUN <= body.length; at++) {
      const run = body.toString("latin1", at, at + RUN);
      const users = usersByRun.get(run) ?? [];
      if (users.at(-1) === index) continue;
      users.push(index);
      usersByRun.set(run, users);
      own.push(users);
    }
    return own;
  });
  return runs.map((own) => own.filter((users) => users.length > 1 && users.length < MOST_USERS));
}

/**
 * The place of each function. The next is always the one that, for its size, shares most with the last few.
 * @type {(bodies: Buffer[]) => number[]}
 */
export function places(bodies) {
  const runs = sharedRuns(bodies);
  const sizes = bodies.map((body) => (body.length + 20) ** SIZE_POWER);
  const shared = new Float64Array(bodies.length);
  const left = new Set(bodies.keys());
  const result = bodies.map(() => 0);
  for (let place = 0; left.size > 0; place++) {
    let [next] = left;
    for (const other of left) {
      if (shared[other] / sizes[other] > shared[next] / sizes[next]) next = other;
    }
    left.delete(next);
    result[next] = place;
    const fading = Math.exp(-bodies[next].length / REACH);
    for (const other of left) shared[other] *= fading;
    for (const users of runs[next]) {
      const rarity = users.length ** -COMMONNESS_POWER;
      for (const user of users) shared[user] += rarity;
    }
  }
  return result;
}
