// A database that has been moved or restored publishes and erases nothing until it is given the claim on its store.

import { $, setText } from "./dom.js";
import { read } from "./session.js";

// The check costs the service a write transaction and some calls to storage.
const CHECK_MS = 30_000;
let due = 0;

/** It holds up no round. Any other fault is for the other parts to report. */
export async function refreshClaim() {
  if (Date.now() < due) return false;
  due = Date.now() + CHECK_MS;
  read("statusz").then(() => show(""), ({ code, message }) => code === "unclaimed" && show(message));
  return false;
}

function show(cause) {
  setText($("unclaimed"), cause && `Approvals, crops and erasures are waiting. ${cause}`);
  if (cause) due = 0;
}
