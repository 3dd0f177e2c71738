// Follows the host's dark mode. Each host switches it in its own way, but all change the colour of their text.
import { make } from "../dom.js";

/**
 * Keeps `data-scheme` on the stage true to the text around the frame.
 * @param {HTMLElement} frame
 * @param {HTMLElement} stage
 * @param {AbortSignal} signal
 */
export function followTheme(frame, stage, signal) {
  // It inherits that colour and has a transition on it, so any change raises an event. See embed.css.
  const probe = frame.appendChild(make("i", { className: "probe" }));
  const sample = probe.appendChild(make("i", {}));
  const follow = () => {
    const { color } = getComputedStyle(probe);
    // Whatever notation the host uses, this one computes to sRGB.
    sample.style.color = `color-mix(in srgb, ${color}, ${color})`;
    const [red, green, blue] = (getComputedStyle(sample).color.match(/-?\d[\d.e-]*/g) ?? []).map(Number);
    stage.dataset.scheme = 0.2 * red + 0.7 * green + 0.1 * blue > 0.5 ? "dark" : "light";
  };
  probe.addEventListener("transitionend", follow, { signal });
  // Nothing has a transition while it is hidden, as in a closed tab.
  const shown = new ResizeObserver(follow);
  shown.observe(frame);
  signal.addEventListener("abort", () => shown.disconnect());
  follow();
}
