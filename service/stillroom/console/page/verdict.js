// Where the open image stands with reviewers, and their buttons.

import { approve, block } from "./decisions.js";
import { $, setText, setUsable, whenUsable } from "./dom.js";
import { moment } from "./format.js";
import { withheld } from "./states.js";

let image = null;

/** `seen` is whether the head's own picture is on show. */
export function showVerdict(found, seen) {
  image = found;
  const { review, reviewed, version, live_version: live } = image;
  const older = live !== null && live !== version;
  const decided = reviewed ? ` by ${reviewed.by}, ${moment(reviewed.at)}` : "";
  const sentences = [
    { held: "Held for review.", approved: `Approved${decided}.`, blocked: `Blocked${decided}.` }[review],
    withheld(image) && (older ? `Version ${live} is still served.` : "Nothing is served."),
    review !== "held" && reviewed?.reason && `Reason: ${reviewed.reason}`,
  ];
  $("verdict").dataset.review = review ?? "";
  setText($("verdict"), sentences.filter(Boolean).join(" "));
  const focused = $("decisions").contains(document.activeElement) && document.activeElement;
  $("approve").hidden = !withheld(image) || image.status === "failed";
  setUsable($("approve"), seen);
  $("block").hidden = review === "blocked" || image.status === "failed";
  $("block-live").hidden = !older;
  setText($("block-live"), `Block live version ${live}`);
  if (focused.hidden) $("decisions").focus({ preventScroll: true });
}

whenUsable($("approve"), () => approve(image));
$("block").onclick = () => block(image);
$("block-live").onclick = () => block(image, image.live_version);
