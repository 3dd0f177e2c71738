// What the page shows if the engine panics or runs out of memory. None of it needs the engine.
import { make } from "./dom.js";
import { message } from "./messages.js";

/**
 * Watches for the engine to stop. The function that it returns must be told each scenario before it is run.
 * @param {HTMLElement} root
 * @returns {import("./page.js").ScenarioListener}
 */
export function watchEngine(root) {
  let scenario = "";
  let hasStopped = false;
  /** @param {unknown} error */
  const stop = (error) => {
    if (hasStopped || !(error instanceof WebAssembly.RuntimeError || error instanceof RangeError)) return;
    hasStopped = true;
    const typed = /** @type {HTMLTextAreaElement | null} */ (root.querySelector(".prompt textarea"))?.value.trim();
    const isSent = !typed || scenario.trimEnd().endsWith(typed);
    root.replaceChildren(stoppedPage(isSent ? scenario : `${scenario.trimEnd()}\n${typed}\n`));
    root.querySelector("textarea")?.focus();
  };
  addEventListener("error", (event) => stop(event.error));
  addEventListener("unhandledrejection", (event) => stop(event.reason));
  return (text) => {
    scenario = text;
  };
}

/**
 * A button that loads the page again, at this fragment.
 * @type {(fragment: string, label: string) => HTMLElement}
 */
function reloadButton(fragment, label) {
  const reload = () => {
    history.replaceState(null, "", `#${fragment}`);
    location.reload();
  };
  return make("button", { className: "button", onclick: reload }, label);
}

/** @type {(scenario: string) => HTMLElement} */
function stoppedPage(scenario) {
  const file = { href: URL.createObjectURL(new Blob([scenario])), download: "stopped.lab" };
  return make(
    "main",
    { className: "card stopped" },
    make("h1", {}, message("loader-stopped-title")),
    make("p", { role: "alert" }, message("loader-stopped-lead")),
    make("textarea", { value: scenario, readOnly: true, rows: 14, ariaLabel: message("loader-stopped-scenario") }),
    make(
      "div",
      { className: "actions" },
      make("a", { className: "button primary", ...file }, message("loader-stopped-save")),
      reloadButton("playground", message("loader-stopped-back")),
      reloadButton("afresh", message("loader-stopped-afresh")),
    ),
    make("p", { className: "dim" }, message("loader-stopped-afresh-note")),
  );
}
