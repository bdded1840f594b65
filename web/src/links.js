// The link that the page was opened with. It leaves the address at once, so that the same link opens
// again later; a reload finds it for as long as the player is where it led.

const LINK = /^#(replay|level|room)=/;
const KEY = "snake.link";

const navigation = /** @type {PerformanceNavigationTiming | undefined} */ (
  performance.getEntriesByType("navigation")[0]
);

/** @returns {boolean} Also after the browser has discarded the tab. */
export const isReload = () => navigation?.type === "reload" || Reflect.get(document, "wasDiscarded") === true;

/** @param {string} fragment An empty one forgets it. */
export function rememberLink(fragment) {
  try {
    sessionStorage.setItem(KEY, fragment);
  } catch {
    // With storage blocked or full, a reload leads to the title.
  }
}

/** @returns {string} The fragment that the address has now, if it is a link of the game's. */
export function takeLink() {
  const fragment = LINK.test(location.hash) ? location.hash : "";
  if (fragment) {
    history.replaceState(history.state, "", location.pathname + location.search);
    rememberLink(fragment);
  }
  return fragment;
}

/** @returns {string} The one that the game starts with. */
export function firstLink() {
  try {
    const fragment = takeLink() || (isReload() && sessionStorage.getItem(KEY)) || "";
    rememberLink(fragment);
    return fragment;
  } catch {
    return "";
  }
}
