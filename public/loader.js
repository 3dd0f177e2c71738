// Starts the page. It is a file of its own because a strict content security policy forbids inline scripts.
import * as builtIn from "./built-in.js";
import { make } from "./dom.js";
import { loadMessages, message } from "./messages.js";
import { watchEngine } from "./stopped.js";

const root = /** @type {HTMLElement} */ (document.getElementById("replay-lab"));

try {
  const page = await import("./page.js");
  await Promise.all([page.default(), loadMessages("./")]);
  page.use_messages(message);
  // In a task of its own, so that a panic while it starts is told as one.
  setTimeout(() => page.mount_page(root, [], [], watchEngine(root)));
} catch (error) {
  root.replaceChildren(make("p", { className: "empty" }, builtIn.message("loader-not-started", { error })));
}
