// Starts the page. It is a file of its own because a strict content security policy forbids inline scripts.
import { watchEngine } from "./stopped.js";

const root = /** @type {HTMLElement} */ (document.getElementById("replay-lab"));

try {
  const page = await import("./page.js");
  await page.default();
  // In a task of its own, so that a panic while it starts is told as one.
  setTimeout(() => page.mount_page(root, [], [], watchEngine(root)));
} catch (error) {
  const message = document.createElement("p");
  message.className = "empty";
  message.textContent = `Replay Lab could not start. It needs WebAssembly, and to be served over HTTP. (${error})`;
  root.replaceChildren(message);
}
