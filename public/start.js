// Starts the page, from the files of this build. loader.js says what has gone wrong if that fails.
import { loadMessages, message } from "./messages.js";
import { followMotion } from "./motion/index.js";
import init, { mount_page, use_messages } from "./page.js";
import { watchEngine } from "./stopped.js";

/** @param {HTMLElement} root */
export async function start(root) {
  await Promise.all([init(), loadMessages("./")]);
  use_messages(message);
  followMotion(root);
  // In a task of its own, so that a panic while it starts is told as one.
  setTimeout(() => mount_page(root, [], [], watchEngine(root)));
}
