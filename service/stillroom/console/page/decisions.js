// Approving and blocking. A decision names the version that was on show, so that no other is decided unseen.
// An approval also names the review that was on show, so that it overturns no block unseen. A block always counts.

import { attempt, write } from "./changes.js";
import { confirmed } from "./confirm.js";
import { $, setText } from "./dom.js";
import { nameOf } from "./format.js";

const reasons = new Map(); // Those that were typed and have not reached the service.
const EXPLANATIONS = {
  version_mismatch: "It has been replaced. Look at the new picture, and decide again.",
  review_changed: "Somebody else has just decided on it. Look at their decision, and decide again.",
};

export const approve = (image, was = image.review) =>
  decide(image, { version: image.version, decision: "approve", was });

/** Ask for a reason, and resolve with whether the version was then blocked. */
export async function block(image, version = image.version) {
  const field = $("block-reason");
  const name = `“${nameOf(image)}”`;
  setText($("block-title"), version === image.version ? `Block ${name}?` : `Block version ${version} of ${name}?`);
  field.value = reasons.get(image.id) ?? "";
  if (!(await confirmed($("confirm-block")))) return false;
  reasons.set(image.id, field.value);
  const blocked = await decide(image, { version, decision: "block", reason: field.value.trim() || undefined });
  if (blocked) reasons.delete(image.id);
  return blocked;
}

function decide(image, json) {
  const explain = ({ code, message }) => EXPLANATIONS[code] ?? message;
  return attempt(image, json.decision, () => write("POST", image, "/review", { json }), { kind: "decision", explain });
}
