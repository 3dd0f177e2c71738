// An example's height. It is settled from the text alone, before the engine loads, so that nothing moves later.

/** What is assumed of a scenario that has yet to be fetched: captions, a group, a crash and one partition. */
const UNSEEN_SCENARIO = "say \ngroup \ncrash \ntopic ";

/** In pixels: in a wide column, and in a narrow one. */
const FRAME = [145, 190];
const PANELS = {
  guide: [100, 160],
  damage: [70, 70],
  consumers: [280, 330],
  details: [250, 250],
  console: [40, 50],
};

/**
 * How many of the scenario's lines have one of these commands.
 * @type {(text: string, commands: string) => number}
 */
const count = (text, commands) => text.match(new RegExp(`^\\s*(when \\S+ )*(${commands}) `, "gm"))?.length ?? 0;

/**
 * The height of the scenario's topics, given that of a heading and of a lane.
 * @type {(text: string, heading: number, lane: number) => number}
 */
function tapeHeight(text, heading, lane) {
  const records = [...text.matchAll(/count=(\d+)/g)].reduce((sum, [, count]) => sum + Number(count), 0);
  let height = 0;
  for (const [, partitions] of text.matchAll(/^\s*topic (?:.*partitions=(\d+))?/gm)) {
    const lanes = Number(partitions ?? 1);
    // A large topic is zoomed out to strips, with room for one lane.
    const isZoomedOut = records > 300 && lanes > 2;
    height += heading + (isZoomedOut ? 130 + 26 * lanes : lane * lanes);
  }
  return height || heading + lane;
}

/**
 * The heights of the panels that the element names.
 * @type {(text: string, panels: string) => number[][]}
 */
function chosenParts(text, panels) {
  const switches = 50 * count(text, "switch");
  const tape = [tapeHeight(text, 60, 150), tapeHeight(text, 100, 170)];
  const chosen = Object.entries({ ...PANELS, tape }).filter(([name]) => panels.includes(name));
  return [FRAME, [switches, switches], ...chosen.map(([, heights]) => heights)];
}

/**
 * Those of the default figure, which has the loop by the rule in src/course/staging/needed.rs.
 * @type {(text: string) => number[][]}
 */
function figureParts(text) {
  const groups = count(text, "group");
  const switches = 50 * count(text, "switch");
  const caption = Math.max(0, ...(text.match(/\bsay .*/g) ?? []).map((line) => line.length));
  const parts = [[112 + tapeHeight(text, 48, 124), 124 + tapeHeight(text, 44, 90)]];
  if (caption) parts.push([50 + caption / 4, 70 + caption / 2]);
  if (groups) parts.push([16 + 24 * groups, 36 + 24 * groups]);
  // In a wide column the first stands beside the counts.
  if (switches) parts.push([switches - 36, switches]);
  if (groups && count(text, "crash|throw|freeze|switch")) parts.push([180, 200]);
  return parts;
}

/**
 * Sets the frame's height for an element with this scenario or lesson.
 * @type {(frame: HTMLElement, host: Element, text: string) => void}
 */
export function makeRoom(frame, host, text) {
  const src = host.getAttribute("src");
  const isLesson =
    host.hasAttribute("lesson") ||
    /^\s*@(lesson|challenge)/m.test(text) ||
    /\.lesson\b|#(lesson|challenge|own)=/.test(src ?? "");
  const panels = host.getAttribute("panels");
  const scenario = src !== null && !count(text, "topic") ? UNSEEN_SCENARIO : text;
  const ofScenario = () => (panels ? chosenParts(scenario, panels) : figureParts(scenario));
  const parts = isLesson ? [[800, 880]] : ofScenario();
  for (const [index, name] of ["--wide", "--narrow"].entries()) {
    const height = parts.reduce((sum, part) => sum + part[index], 0);
    frame.style.setProperty(name, `${Math.min(Math.round(height), 860 + 200 * index)}px`);
  }
}
