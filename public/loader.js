// Starts the page. It is a file of its own because a strict content security policy forbids inline scripts.
const root = document.getElementById("replay-lab");

try {
  /** @type {{ default: () => Promise<unknown> }} */
  const page = await import(new URL("page.js", import.meta.url).href);
  await page.default();
} catch (error) {
  const message = document.createElement("p");
  message.className = "empty";
  message.textContent = `Replay Lab could not start. It needs WebAssembly, and to be served over HTTP. (${error})`;
  root?.replaceChildren(message);
}

export {};
