// Keeping the page current: often while work is under way, seldom otherwise, never in a hidden tab.

import { $, setText } from "./dom.js";

const BUSY_MS = 1000;
const IDLE_MS = 5000;
let parts = [];
let timer;
let running = false;
let askedAgain = false;

/** Each part refreshes itself, and resolves with whether it expects a change soon. */
export function startPulse(...refreshers) {
  parts = refreshers;
  document.addEventListener("visibilitychange", () => document.hidden || refresh());
  refresh();
}

/** Rounds never overlap, so an old answer cannot land on top of a newer one. */
export async function refresh() {
  askedAgain = running;
  if (running) return;
  running = true;
  clearTimeout(timer);
  const results = await Promise.allSettled(parts.map((part) => part()));
  const failure = results.find((result) => result.status === "rejected");
  setText($("outage"), failure ? `${failure.reason.message} What you see may be out of date.` : "");
  running = false;
  const delay = failure || results.some((result) => result.value) ? BUSY_MS : IDLE_MS;
  // The short pause gathers the calls that a batch of uploads makes.
  timer = setTimeout(() => document.hidden || refresh(), askedAgain ? 150 : delay);
}

/** A processed image is at work again after its focal point has moved, unless that has failed. */
export function unfinished({ status, progress, error }) {
  return !error && (status !== "processed" || progress.done < progress.total);
}
