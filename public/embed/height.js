// An example's height. It is settled from the text alone, before the engine loads, so that nothing moves later.

/** What is assumed of a scenario that has yet to be fetched: captions, a group, a crash and one partition. */
const UNSEEN_SCENARIO = "say \ngroup \ncrash \ntopic ";

/**
 * The height of the scenario's topics in pixels, given that of one lane.
 * @type {(text: string, lane: number) => number}
 */
function tapeHeight(text, lane) {
  const records = [...text.matchAll(/count=(\d+)/g)].reduce((sum, [, count]) => sum + Number(count), 0);
  let height = 0;
  for (const [, partitions] of text.matchAll(/^\s*topic (?:.*partitions=(\d+))?/gm)) {
    const lanes = Number(partitions ?? 1);
    // A large topic is zoomed out to strips, with room for one lane.
    const isZoomedOut = records > 300 && lanes > 2;
    height += 50 + (isZoomedOut ? 130 + 26 * lanes : lane * lanes);
  }
  return height || 210;
}

/**
 * In pixels, in a wide column.
 * @type {(host: Element, known: string) => number}
 */
function heightOf(host, known) {
  const src = host.getAttribute("src");
  if (
    host.hasAttribute("lesson") ||
    /^\s*@(lesson|challenge)|\.lesson|#(lesson|challenge|own)=/m.test(`${src}\n${known}`)
  )
    return 800;
  const text = src && !known.includes("topic ") ? UNSEEN_SCENARIO : known;
  /** @type {(commands: string) => number} */
  const count = (commands) => text.split(new RegExp(`^\\s*(?:when \\S+ )*(?:${commands}) `, "m")).length - 1;
  const panels = host.getAttribute("panels");
  const controls = host.getAttribute("controls") ?? (panels && "playback");
  const bars = controls?.includes("playback") ? 150 : 112;
  if (panels) {
    const heights = { guide: 100, damage: 70, tape: tapeHeight(text, 160), consumers: 280, details: 250, console: 40 };
    let height = bars + 50 * count("switch");
    for (const [name, more] of Object.entries(heights)) {
      if (panels.includes(name)) height += more;
    }
    return height;
  }
  // The default figure has the loop by the rule in src/course/staging/needed.rs.
  const loop = count("crash|throw|freeze|switch") && 180;
  const group = count("group") && 16 + 24 * Math.min(count("group"), 2) + loop;
  return bars + tapeHeight(text, 122) + (count("say") && 110) + group + 20 * count("switch");
}

/**
 * Sets the frame's height for an element with this scenario or lesson.
 * @type {(frame: HTMLElement, host: Element, text: string) => void}
 */
export const makeRoom = (frame, host, text) =>
  frame.style.setProperty("--tall", `${Math.min(heightOf(host, text), 860)}px`);
