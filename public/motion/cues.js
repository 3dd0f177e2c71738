// How each kind of cue is drawn. A part that is not on the screen gives way to the nearest that is.
import { all } from "../dom.js";
import { drawn, placeBefore, placeOf } from "./places.js";
import { shareOf } from "./snapshot.js";

/** @import { Canvas } from "./canvas.js" */
/** @import { Snapshot } from "./snapshot.js" */

/**
 * As src/view/motion.rs describes it.
 * @typedef {object} Cue
 * @property {keyof typeof CUES} kind
 * @property {number | null} topic
 * @property {number | null} consumer
 * @property {string[]} lanes
 * @property {string[]} events
 * @property {string[]} names
 * @property {string | null} list
 * @property {[string, string] | null} span
 * @property {string} label
 */
/** @typedef {(canvas: Canvas, cue: Cue, before: Snapshot) => void} Draw */

/** From one record of a batch to the next, in lengths of one movement. */
const STAGGER = 0.12;
const MOST_FALLING = 16;

/** @type {(canvas: Canvas, cue: Cue) => HTMLElement | undefined} */
const consumerOf = ({ root }, cue) => drawn(root, `[data-consumer="${cue.consumer}"]`);

/** @type {(canvas: Canvas, key: string) => HTMLElement | undefined} */
const laneOf = ({ root }, key) => drawn(root, `[data-lane="${key}"]`);

/**
 * The face of an event's record, in the topic that the group in focus reads.
 * @type {(canvas: Canvas, event: string) => HTMLElement | undefined}
 */
const faceOf = ({ root }, event) =>
  drawn(root, `.cell.in-hand[data-event="${event}"] .face`, `.cell[data-event="${event}"] .face`);

/**
 * The face of an event's record that was not there before.
 * @type {(within: Element | undefined, event: string, before: Snapshot) => HTMLElement | undefined}
 */
function newFaceOf(within, event, before) {
  const cells = all(within, `.cell[data-event="${event}"]`);
  return drawn(
    cells.findLast((cell) => !before.cells.has(cell)),
    ".face",
  );
}

/**
 * Where a consumer's work sets out from: the line of its code, or else the consumer, or else the record.
 * @type {(canvas: Canvas, cue: Cue, list: string | null) => HTMLElement | undefined}
 */
function workerOf(canvas, cue, list) {
  const line = list ? `.line[data-list="${list}"] code` : ".line[data-list] code";
  return drawn(consumerOf(canvas, cue), line, ".badge") ?? faceOf(canvas, cue.events[0]) ?? drawn(canvas.root, ".lane");
}

/** @type {Draw} */
function produce(canvas, cue, before) {
  const topic = drawn(canvas.root, `[data-topic="${cue.topic}"]`);
  const producer = placeOf(drawn(topic, ".producer", "h2"));
  const faces = cue.events.map((event) => newFaceOf(topic, event, before));
  for (const [index, face] of faces.entries()) {
    const to = placeOf(face ?? drawn(topic, ".overview-strip", ".lane-scroll"));
    const after = index * STAGGER;
    canvas.fly(face ? "record" : "words", cue.names[index], producer, to, { after, size: face && to });
    canvas.receive(face, after);
  }
  if (faces.length === 0)
    canvas.fly("words", cue.label, producer, placeOf(drawn(topic, ".segment.active", ".lane")), { stays: 1 });
}

/** @type {Draw} */
function forward(canvas, cue, before) {
  for (const [index, event] of cue.events.entries()) {
    const face = newFaceOf(canvas.root, event, before);
    const original = all(canvas.root, `.cell[data-event="${event}"]`).findLast((cell) => before.cells.has(cell));
    const from = cue.consumer === null ? original : workerOf(canvas, cue, "published");
    canvas.fly("record", cue.names[index], placeOf(from), placeOf(face), {
      after: index * STAGGER,
      size: placeOf(face),
    });
    canvas.receive(face, index * STAGGER);
  }
  canvas.say("", cue.label, placeOf(drawn(canvas.root, `[data-topic="${cue.topic}"] .lane`)));
}

/** @type {Draw} */
function poll(canvas, cue) {
  const consumer = consumerOf(canvas, cue);
  const memory = drawn(consumer, ".copies", ".badge") ?? drawn(canvas.root, ".lane-name .badge");
  for (const [index, event] of cue.events.entries()) {
    const copy = drawn(consumer, `.copy[data-event="${event}"]`);
    const from = placeOf(faceOf(canvas, event));
    const after = index * STAGGER;
    canvas.fly("record", cue.names[index], from, placeOf(copy ?? memory), { after, size: placeOf(copy) ?? from });
    if (from) canvas.receive(copy, after);
  }
  if (cue.events.length > 0) return;
  const lane = drawn(canvas.root, ".lane .cell.in-hand", ".flag.position", ".flag.committed", ".lane");
  canvas.fly("words", cue.label, placeOf(lane), placeOf(memory), { stays: 1 });
}

/** @type {Draw} */
function effect(canvas, cue, before) {
  const [event = ""] = cue.events;
  const isRepeat = cue.kind === "repeat";
  const list = drawn(canvas.root, `.effects[data-list="${cue.list}"]`, ".effects");
  const row = drawn(list, `li[data-event="${event}"]`);
  const figure = drawn(canvas.root, isRepeat ? ".figure.duplicated" : ".figure.once");
  const target = drawn(row, isRepeat ? ".tag" : ".what", ".what") ?? drawn(list, "header") ?? figure;
  const text = [cue.names[0], cue.label].filter(Boolean).join(" ");
  const from = placeOf(workerOf(canvas, cue, cue.list));
  canvas.fly(isRepeat ? "words repeat" : "words effect", text, from, placeOf(target), { stays: event ? 0 : 1 });
  if (row && !before.offsets.has(row)) canvas.receive(row);
  canvas.pulse(faceOf(canvas, event), 0, isRepeat ? 1.4 : 1.12);
  if (isRepeat) canvas.pulse(drawn(list, ".excess") ?? figure, 0.9);
}

/** @type {Draw} */
function spare(canvas, cue) {
  canvas.say("effect", `${cue.names[0]} ${cue.label}`, placeOf(workerOf(canvas, cue, null)));
}

/** @type {Draw} */
function thrown(canvas, cue) {
  canvas.say("loss", `${cue.names[0]} ${cue.label}`, placeOf(workerOf(canvas, cue, null)));
  canvas.pulse(faceOf(canvas, cue.events[0]), 0, 1.35);
}

/** @type {Draw} */
function seek(canvas, cue) {
  const lane = laneOf(canvas, cue.lanes[0]);
  canvas.say("effect", cue.label, placeBefore(lane, cue.span?.[0] ?? "0") ?? placeOf(lane));
}

/** @type {Draw} */
function loss(canvas, cue) {
  const named = cue.events.map((event) => drawn(canvas.root, `.cell.lost[data-event="${event}"] .face`));
  const faces = named.length > 0 ? named : all(canvas.root, ".cell.lost .face");
  for (const [index, face] of faces.slice(0, MOST_FALLING).entries()) canvas.pulse(face, (index * STAGGER) / 2, 1.35);
  const middle = faces[Math.floor(faces.length / 2)] ?? drawn(canvas.root, ".overview-strip .lost", ".lane");
  canvas.say("loss", cue.label, placeOf(middle));
  canvas.pulse(drawn(canvas.root, ".figure.lost", ".effects .tag.lost"), 0.3);
}

/** @type {Draw} */
function crash(canvas, cue, before) {
  const consumer = consumerOf(canvas, cue);
  canvas.animate(consumer, [{ opacity: 0.3 }, { opacity: 1 }], { lasts: 0.5, pseudoElement: "::before" });
  const shake = [0, -5, 5, -3, 2, 0].map((x) => ({ transform: `translateX(${x}px)` }));
  canvas.animate(consumer ?? drawn(canvas.root, ".lane-name .badge.down"), shake, { lasts: 0.6 });
  const copies = before.copies.filter((copy) => copy.consumer === String(cue.consumer));
  for (const [index, { text, place }] of copies.entries()) canvas.drop("record", text, place, index * STAGGER);
  for (const { element, text, place } of before.positions) {
    if (!element.isConnected) canvas.drop("position", text, place);
  }
}

/**
 * Flies each partition that has changed hands: to its new consumer, or back to its lane.
 * @type {(canvas: Canvas, lanes: (string | undefined)[], before: Snapshot, after: number) => void}
 */
function movePartitions(canvas, lanes, before, after) {
  for (const key of lanes) {
    const lane = drawn(laneOf(canvas, key ?? ""), ".lane-name h3", ".segment");
    const old = before.partitions.find(({ element }) => element.dataset.partition === key);
    const held = drawn(canvas.root, `.held[data-partition="${key}"]`);
    const text = held?.textContent ?? old?.text;
    const holder = held?.closest("[data-consumer]")?.getAttribute("data-consumer");
    if (!text || holder === old?.consumer || before.sent.has(key)) continue;
    before.sent.add(key);
    const size = placeOf(held) ?? old?.place;
    // The consumers may have changed places, so it leaves from where its last holder is now.
    const giver = drawn(drawn(canvas.root, `[data-consumer="${old?.consumer}"]`), ".holdings", ".badge");
    canvas.fly("partition", text, placeOf(giver) ?? old?.place ?? placeOf(lane), placeOf(held ?? lane), {
      after,
      size,
    });
    canvas.receive(held, after);
  }
}

/** @type {Draw} */
function session(canvas, cue, before) {
  const isOwn = (/** @type {{ consumer?: string }} */ seen) => seen.consumer === String(cue.consumer);
  const bar = before.sessions.find(isOwn);
  const gauge = /** @type {HTMLElement | undefined} */ (bar?.element.firstElementChild);
  if (bar && gauge) {
    const frames = [before.shares.get(gauge) ?? shareOf(gauge), 0].map((share) => ({
      opacity: 1,
      transform: `scaleX(${share})`,
    }));
    canvas.animate(canvas.shape("running-out", "", bar.place, bar.place), frames, { easing: "linear" });
  }
  const freed = before.partitions.filter(isOwn).map(({ element }) => element.dataset.partition);
  movePartitions(canvas, freed, before, 0.3);
}

/** @type {Draw} */
function rebalance(canvas, cue, before) {
  movePartitions(canvas, cue.lanes, before, 0);
  const owners = cue.lanes.map((key) => drawn(laneOf(canvas, key), ".lane-name .badge"));
  for (const badge of [...owners, drawn(consumerOf(canvas, cue), ".badge")]) canvas.pulse(badge, 0.4);
}

/** @type {Draw} */
function roll(canvas, cue) {
  const segment = drawn(laneOf(canvas, cue.lanes[0]), `.segment[data-base="${cue.span?.[0]}"]`);
  const frames = [
    { opacity: 0, transform: "translateX(-24px)" },
    { opacity: 1, transform: "none" },
  ];
  canvas.animate(segment, frames, { lasts: 0.8 });
}

/** @type {Draw} */
function expiry(canvas, cue, before) {
  const [from, to] = (cue.span ?? ["0", "0"]).map(BigInt);
  const lane = laneOf(canvas, cue.lanes[0]);
  const isGone = (/** @type {HTMLElement} */ segment) =>
    !before.ghosts.has(segment) && from <= BigInt(segment.dataset.base ?? 0) && BigInt(segment.dataset.base ?? 0) < to;
  const segments = all(lane, ".segment.ghost").filter(isGone);
  for (const segment of segments) canvas.animate(segment, [{ opacity: 0.15 }, { opacity: 1 }], { lasts: 1.4 });
  for (const [index, cell] of segments
    .flatMap((segment) => all(segment, ".cell"))
    .slice(0, MOST_FALLING)
    .entries()) {
    const place = placeOf(drawn(cell, ".face"));
    if (place) canvas.drop("record expired", cell.dataset.event ?? "", place, (index * STAGGER) / 2);
  }
  if (segments.length === 0) canvas.pulse(drawn(lane, ".overview-strip"), 0, 1.04);
}

/** @type {Draw} */
function sweep(canvas, cue) {
  const lane = laneOf(canvas, cue.lanes[0]);
  const [from, to] = (cue.span ?? []).map((offset) => placeBefore(lane, offset));
  canvas.sweep(cue.kind === "jump" ? "loss" : "", from, to);
  if (from && to) canvas.say("loss", cue.label, { ...from, x: (from.x + to.x) / 2 });
  else canvas.pulse(drawn(lane, ".overview-strip"), 0, 1.04);
}

export const CUES = {
  produce,
  forward,
  poll,
  effect,
  repeat: effect,
  spare,
  throw: thrown,
  loss,
  crash,
  session,
  rebalance,
  roll,
  expiry,
  reset: sweep,
  jump: sweep,
  seek,
};
