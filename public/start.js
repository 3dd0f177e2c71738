// Starts the page, from the files of this build. loader.js says what has gone wrong if that fails.
import { courseReader } from "./course/files.js";
import { ENGLISH } from "./languages.js";
import { loadMessages, shareMessages } from "./messages.js";
import { followMotion } from "./motion/index.js";
import { mount_page, startEngine, takePartsFrom, use_messages } from "./page.js";
import { searchOnUse } from "./search/loading.js";
import { watchEngine } from "./stopped.js";

/**
 * @param {HTMLElement} root
 * @param {string} [language] A loader from an earlier release gives none.
 * @param {import("./first-picture.js").FirstPicture} [picture] What `root` shows meanwhile.
 */
export async function start(root, language = ENGLISH, picture = undefined) {
  await Promise.all([startEngine(), loadMessages(language, "./")]);
  shareMessages({ takePartsFrom, use_messages });
  followMotion(root);
  const read = courseReader("./", language);
  const search = searchOnUse(async (query) => {
    const { open, default: prepared } = await import(new URL(`search/${language}.js${query}`, import.meta.url).href);
    return open(prepared, read);
  });
  const mount = () => mount_page(root, read, search, watchEngine(root));
  await picture?.released;
  // In a task of its own, so that a panic while it starts is told as one.
  setTimeout(() => (picture ? picture.giveWay(mount) : mount()));
}
