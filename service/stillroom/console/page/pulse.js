// Keeping the page current: often while work is under way, seldom otherwise, never in a hidden tab.

import { $, setText } from "./dom.js";
import { isSignedIn } from "./session.js";

const BUSY_MS = 1000;
const IDLE_MS = 5000;
// A slow round is reported long before it is given up, so that a slow link still gets its answers.
const SLOW_MS = 4000;
const GIVE_UP_MS = 15_000;
const LONGEST_RELOAD_PAUSE_MS = 30_000;
const SILENT = "The service is not answering.";
let parts = [];
let timer;
let round = null;
let askedAgain = false;
let troubled = false;

/** Each part refreshes itself, given the round's signal, and resolves with whether it expects a change soon. */
export function startPulse(...refreshers) {
  parts = refreshers;
  document.addEventListener("visibilitychange", () => document.hidden || refresh());
  for (const type of ["hashchange", "signin", "online"]) addEventListener(type, restart);
  refresh();
}

/** Rounds never overlap, so an old answer cannot land on top of a newer one. */
export async function refresh() {
  askedAgain = Boolean(round);
  if (round || !isSignedIn()) return;
  clearTimeout(timer);
  const own = (round = new AbortController());
  const slow = setTimeout(() => showTrouble(SILENT), SLOW_MS);
  const hopeless = setTimeout(() => own.abort(new Error(SILENT)), GIVE_UP_MS);
  const results = await Promise.allSettled(parts.map((part) => part(own.signal)));
  for (const each of [slow, hopeless]) clearTimeout(each);
  if (round !== own) return;
  round = null;
  // A refused key has a dialog of its own.
  const failure = results.find(({ reason }) => reason && reason.status !== 401);
  if (failure) showTrouble(failure.reason.message);
  else if (isSignedIn()) showHealth();
  const delay = failure || results.some((result) => result.value) ? BUSY_MS : IDLE_MS;
  // The short pause gathers the calls that a batch of uploads makes.
  timer = setTimeout(() => document.hidden || refresh(), askedAgain ? 150 : delay);
}

/** Drop the round under way, whose answers would be out of date, and begin another. */
export function restart() {
  round?.abort();
  round = null;
  refresh();
}

function showTrouble(cause) {
  troubled = true;
  setText($("outage"), `${cause} What you see may be out of date.`);
}

/** Announce the end of trouble with the event `recovered`. */
function showHealth() {
  setText($("outage"), "");
  reloadBrokenPictures();
  if (troubled) dispatchEvent(new Event("recovered"));
  troubled = false;
}

// A browser never asks again for a picture that failed. These may come from a CDN, which can be down by itself.
const reloads = new WeakMap();

function reloadBrokenPictures() {
  for (const img of document.images) {
    if (!img.src || !img.complete || img.naturalWidth) continue;
    const { pause = BUSY_MS, due = 0 } = (!troubled && reloads.get(img)) || {};
    if (Date.now() < due) continue;
    reloads.set(img, { pause: Math.min(2 * pause, LONGEST_RELOAD_PAUSE_MS), due: Date.now() + pause });
    img.setAttribute("src", img.getAttribute("src"));
  }
}
