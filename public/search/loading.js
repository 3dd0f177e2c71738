// The page's way to the search. Only this is in the first download.
import { untilLoaded } from "../retry.js";

/**
 * Opens the search when it is first used, and again after that has failed.
 * @param {(query: string) => Promise<import("./index.js").Search>} open Gets a query to put after a module's address.
 * @returns {import("../page.js").CourseSearch}
 */
export function searchOnUse(open) {
  const opened = untilLoaded(open);
  return async (query) => JSON.stringify((await opened())(query));
}
