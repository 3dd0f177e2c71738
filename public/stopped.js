// What the page shows if the engine panics or runs out of memory. None of it needs the engine.

/**
 * Watches for the engine to stop. The function that it returns must be told each scenario before it is run.
 * @param {HTMLElement} root
 * @returns {(scenario: string) => void}
 */
export function watchEngine(root) {
  let [scenario, hasStopped] = ["", false];
  /** @param {unknown} error */
  const stop = (error) => {
    if (hasStopped || !(error instanceof WebAssembly.RuntimeError || error instanceof RangeError)) return;
    hasStopped = true;
    const typed = /** @type {HTMLTextAreaElement | null} */ (root.querySelector(".prompt textarea"))?.value.trim();
    const isSent = !typed || scenario.trimEnd().endsWith(typed);
    root.replaceChildren(notice(isSent ? scenario : `${scenario.trimEnd()}\n${typed}\n`));
    root.querySelector("textarea")?.focus();
  };
  addEventListener("error", (event) => stop(event.error));
  addEventListener("unhandledrejection", (event) => stop(event.reason));
  return (text) => {
    scenario = text;
  };
}

/** @type {(tag: string, properties: object, ...children: (Node | string)[]) => HTMLElement} */
function part(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** @type {(scenario: string) => HTMLElement} */
function notice(scenario) {
  const file = { href: URL.createObjectURL(new Blob([scenario])), download: "stopped.lab" };
  /** @type {(fragment: string) => object} */
  const reload = (fragment) => ({
    className: "button",
    onclick: () => {
      history.replaceState(null, "", `#${fragment}`);
      location.reload();
    },
  });
  return part(
    "main",
    { className: "card stopped" },
    part("h1", {}, "Replay Lab has stopped"),
    part(
      "p",
      { role: "alert" },
      "It met a bug of its own, or the browser ran out of memory. This is the scenario that it was running. " +
        "Your work from before that step is still saved.",
    ),
    part("textarea", { value: scenario, readOnly: true, rows: 14, ariaLabel: "Scenario text" }),
    part(
      "div",
      { className: "actions" },
      part("a", { className: "button primary", ...file }, "Save the scenario"),
      part("button", reload("sandbox"), "Back to my work"),
      part("button", reload("afresh"), "Start afresh"),
    ),
    part("p", { className: "dim" }, "If you start afresh, Undo leads back to your work."),
  );
}
