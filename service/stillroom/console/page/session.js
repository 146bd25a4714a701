// The API key: asking for it, keeping it, calling with it, and what it may do.

import { request } from "../stillroom.js";
import { $, setText } from "./dom.js";
import { takeKey } from "./place.js";

// Two services can share an origin under different prefixes.
const SLOT = `stillroom-key:${location.pathname}`;
const REFUSALS = {
  unauthorized: "The service does not accept this key.",
  forbidden: "That is an upload token. The console needs an API key.",
};
const CHECK_MS = 10_000;
const dialog = $("sign-in");
let key = null;
let me = { can: [] };
let reached = [];
let signingIn = null;
let offer = () => {};

export const can = (right) => me.can.includes(right);
/** The figures are about the whole service, so a key for some collections does not get them. */
export const canSeeStats = () => can("metrics") && me.all_collections;
/** The rules of each collection that the key reaches. */
export const collections = () => reached;
export const isSignedIn = () => !signingIn;
export const pathOf = (id) => `v1/images/${encodeURIComponent(id)}`;

/** Reads are not retried, since the next refresh repeats them. */
export async function read(path, options) {
  const used = key;
  try {
    return await request("GET", path, { token: used, retries: 0, ...options });
  } catch (error) {
    if (error.status === 401) replaceKey(used);
    throw error;
  }
}

export const call = (method, path, options) => request(method, path, { token: newToken(), retries: 3, ...options });

/** Return a token function for one call. If the key is refused, the call waits for the next key and goes on. */
export function newToken() {
  let used;
  return async ({ refresh }) => {
    if (refresh) replaceKey(used);
    await signingIn;
    return (used = key);
  };
}

/** Resolve once there is a key that works. Each new key is announced with the event `signin`. */
export function signIn(offered = takeKey() ?? kept()) {
  return (signingIn ??= findKey(offered).then(() => {
    signingIn = null;
    for (const part of document.querySelectorAll("[data-needs]")) {
      part.classList.toggle("denied", !part.dataset.needs.split(" ").some(can));
    }
    setText($("key-name"), me.name);
    dispatchEvent(new Event("signin"));
  }));
}

function replaceKey(refused) {
  if (refused !== key || signingIn) return;
  keep(null);
  setText($("sign-in-error"), "The service no longer accepts your key. Enter another, and your work goes on.");
  signIn(null);
}

async function findKey(offered) {
  while (true) {
    offered ||= await ask();
    try {
      if (!/^[!-~]+$/.test(offered)) throw new Error(REFUSALS.unauthorized);
      const options = { token: offered, retries: 1, signal: AbortSignal.timeout(CHECK_MS) };
      const answers = await Promise.all(["v1/me", "v1/collections"].map((path) => request("GET", path, options)));
      [key, me, reached] = [offered, answers[0], answers[1].items];
      keep(key);
      $("key").value = "";
      dialog.close();
      return;
    } catch (error) {
      if (error.code in REFUSALS && offered === kept()) keep(null);
      $("key").value = offered;
      const cause = error.name === "TimeoutError" ? "The service is not answering." : error.message;
      setText($("sign-in-error"), REFUSALS[error.code] ?? cause);
      offered = null;
    }
  }
}

function ask() {
  $("give-up").hidden = !key;
  if (!dialog.open) dialog.showModal();
  $("key").focus();
  $("key").select();
  return new Promise((resolve) => (offer = resolve));
}

$("sign-in-form").onsubmit = (event) => {
  event.preventDefault();
  offer($("key").value.trim());
};
// Nothing works without a key. A browser closes a dialog at the second Escape, whatever the page says.
dialog.oncancel = (event) => event.preventDefault();
dialog.onclose = () => signingIn && !dialog.open && dialog.showModal();

$("sign-out").onclick = $("give-up").onclick = () => {
  keep(null);
  location.replace(location.pathname);
};

// Where the browser blocks storage, the key lasts until the page is left.
function kept() {
  try {
    return sessionStorage.getItem(SLOT);
  } catch {
    return null;
  }
}

function keep(value) {
  try {
    if (value) sessionStorage.setItem(SLOT, value);
    else sessionStorage.removeItem(SLOT);
  } catch {}
}

// A link pasted into an open tab changes only the fragment, which loads nothing.
addEventListener("hashchange", () => {
  const offered = takeKey();
  if (offered && signingIn) offer(offered);
  else if (offered) signIn(offered);
});
