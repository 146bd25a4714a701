// Approving and blocking. A decision names the version that was on show, so that no other is decided unseen.

import { attempt, write } from "./changes.js";
import { confirmed } from "./confirm.js";
import { $, setText } from "./dom.js";
import { nameOf } from "./format.js";

const reasons = new Map(); // Those that were typed and have not reached the service.

export const approve = (image) => decide(image, { version: image.version, decision: "approve" });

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
  const explain = ({ code, message }) =>
    code === "version_mismatch" ? "It has been replaced. Look at the new picture, and decide again." : message;
  return attempt(image, json.decision, () => write("POST", image, "/review", { json }), { kind: "decision", explain });
}
