// An example's height. It is settled from the text alone, before the engine loads, so that nothing moves later.

/** What is assumed of a scenario that has yet to be fetched: captions, a group and one partition. */
const UNSEEN_SCENARIO = "say \ngroup \ntopic ";

/**
 * The height of the scenario's topics in pixels, or 0 if it has none.
 * @type {(text: string) => number}
 */
function tapeHeight(text) {
  const records = [...text.matchAll(/count=(\d+)/g)].reduce((sum, [, count]) => sum + Number(count), 0);
  let height = 0;
  for (const [, partitions] of text.matchAll(/^\s*topic (?:.*partitions=(\d+))?/gm)) {
    const lanes = Number(partitions ?? 1);
    // A large topic is zoomed out to strips, with room for one lane.
    const isZoomedOut = records > 300 && lanes > 2;
    height += 60 + (isZoomedOut ? 130 + 26 * lanes : 150 * lanes);
  }
  return height;
}

/**
 * The panels that a scenario gets when the element names none.
 * @type {(text: string) => string[]}
 */
function defaultPanels(text) {
  const panels = ["tape"];
  if (/^\s*say /m.test(text)) panels.push("guide");
  if (/^\s*group /m.test(text)) panels.push("damage");
  return panels;
}

/**
 * In pixels, for an element with this text of its own.
 * @type {(host: Element, inline: string) => number}
 */
export function heightOf(host, inline) {
  if (host.hasAttribute("lesson") || /^\s*@(lesson|challenge)/m.test(inline)) return 760;
  const text = host.hasAttribute("src") ? UNSEEN_SCENARIO : inline;
  const panels = host.getAttribute("panels") || defaultPanels(text);
  const heights = { guide: 100, damage: 70, tape: tapeHeight(text) || 210, consumers: 280, details: 250, console: 40 };
  let height = 145;
  for (const [name, more] of Object.entries(heights)) {
    if (panels.includes(name)) height += more;
  }
  return Math.min(height, 860);
}
