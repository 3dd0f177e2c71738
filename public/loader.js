// Starts the page. It is a file of its own because a strict content security policy forbids inline scripts.
const root = /** @type {HTMLElement} */ (document.getElementById("replay-lab"));

try {
  const page = await import("./page.js");
  await page.default();
  page.mount_page(root, [], []);
} catch (error) {
  const message = document.createElement("p");
  message.className = "empty";
  message.textContent = `Replay Lab could not start. It needs WebAssembly, and to be served over HTTP. (${error})`;
  root.replaceChildren(message);
}

export {};
