// What is on show, kept in the address's fragment so that reloading, links and Back work.

export const NO_FILTERS = { q: "", owner: "", collection: "", status: "", review: "" };
export const FIRST_PAGE = { page: "", cursor: "" };
// `at` is the image that the review queue stands at, and `image` is the open one.
const NOWHERE = { view: "", ...NO_FILTERS, ...FIRST_PAGE, at: "", image: "" };

const read = () => new URLSearchParams(location.hash.slice(1));

export function place() {
  const fields = read();
  return Object.fromEntries(Object.keys(NOWHERE).map((name) => [name, fields.get(name) ?? ""]));
}

/** The cursors of the pages before this one. They would make the address long, so the history entry keeps them. */
export const earlierCursors = () => history.state?.earlier ?? [];

/** Take one step, which Back undoes. With `replace`, amend the last step. */
export function go(changes, { replace = false, earlier = earlierCursors() } = {}) {
  const to = { ...place(), ...changes };
  if (fragmentOf(to) === fragmentOf(place())) return;
  const state = { earlier: to.cursor ? earlier : [] };
  history[replace ? "replaceState" : "pushState"](state, "", location.pathname + fragmentOf(to));
  dispatchEvent(new HashChangeEvent("hashchange"));
}

function fragmentOf(fields) {
  const stated = new URLSearchParams(Object.entries(fields).filter(([, value]) => value));
  return `${stated}` && `#${stated}`;
}

/** Return the key that a link brought, if any, and take it out of the address bar. */
export function takeKey() {
  const fields = read();
  if (!fields.has("key")) return null;
  const key = fields.get("key").replaceAll(" ", "+"); // A key can hold a plus, but never a space.
  history.replaceState(null, "", location.pathname + fragmentOf(place()));
  return key;
}
