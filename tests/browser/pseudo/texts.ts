// Gathers all that a page gives people to read, and says of each text what kind of place it stands in.

/**
 * - `code`: a listing, a command, or what one of Kafka's tools printed.
 * - `field`: a control that offers the language's own keys, values and steps.
 * - `scenario`: where a scenario's title and captions show.
 * - `lesson`: where the prose of the course's files shows.
 */
export type Place = "code" | "field" | "scenario" | "lesson" | "elsewhere";

export interface Shown {
  text: string;
  /** The whole text of the element or attribute that it is part of. */
  context: string;
  place: Place;
  /** The element, for a failure's report. */
  where: string;
}

/**
 * Runs in the page, and gives a list of `Shown` as JSON. It reads hidden elements and shadow roots too.
 * With `svg`, it reads that picture instead.
 */
export function gather(svg: string | undefined): string {
  const PLACES: [Place, string][] = [
    ["code", "code, pre, .written, .backdrop, .suggestions button, .scrollback > :is(.command, .out, .err, .log)"],
    ["field", ".chip, dialog :is(.key, .tick, select, input, li.step, li.frame, .additions)"],
    ["scenario", ".guide:not(.lesson) :is(h2, .name, .caption, .primary), .examples li, .pin, .transport .told"],
    ["scenario", ".saved :is(h4, li > p)"],
    ["lesson", ".lesson :is(h2, .prose, .choice, .option, .title, .goal, .main), .listed :is(.catalog, .entries)"],
  ];
  const ATTRIBUTES = ["aria-label", "aria-valuetext", "aria-description", "title", "placeholder", "alt", "label"];
  const shown: Shown[] = [];

  function placeOf(element: Element): Place {
    // The console indents the scenario of a counterexample.
    if (element.matches(".scrollback > .finding") && element.textContent?.startsWith("    ")) return "code";
    return PLACES.find(([, selector]) => element.closest(selector))?.[0] ?? "elsewhere";
  }

  function read(element: Element): void {
    if (element.matches("script, style, noscript")) return;
    const place = placeOf(element);
    const nameOf = (at: Element | null) => [at?.localName, ...(at?.classList ?? [])].join(".");
    const where = `${nameOf(element.parentElement)} > ${nameOf(element)}`;
    for (const attribute of ATTRIBUTES) {
      const text = element.getAttribute(attribute);
      if (text) shown.push({ text, context: text, place, where: `${where}[${attribute}]` });
    }
    // A text area holds a scenario or a snippet. So do the children of `<replay-lab>`, which its shadow root hides.
    const nodes = element.matches("textarea") ? [] : (element.shadowRoot ?? element).childNodes;
    const context = [...nodes].map((node) => (node instanceof Text ? node.data : "")).join("");
    for (const node of nodes) {
      if (node instanceof Element) read(node);
      else if (node instanceof Text && node.data.trim()) shown.push({ text: node.data, context, place, where });
    }
  }

  if (svg) read(new DOMParser().parseFromString(svg, "image/svg+xml").documentElement);
  else for (const root of document.querySelectorAll("body > .replay-lab, replay-lab")) read(root);
  // Playwright would be slow to hand over so many objects.
  return JSON.stringify(shown);
}
