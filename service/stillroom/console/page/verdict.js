// Where the open image stands with reviewers, and their buttons.

import { approve, block } from "./decisions.js";
import { $, setText, setUsable, whenUsable } from "./dom.js";
import { moment } from "./format.js";
import { withheld } from "./states.js";

let image = null;
let judged = null;
// The version as its reviewer first saw it. A refresh that shows somebody else's block is easily missed.
let asOpened = null;

/** `behind` is the blocked version behind a failed head, if any. `seen` is whether the whole picture has been shown. */
export function showVerdict(found, behind, seen) {
  [image, judged] = [found, behind ?? found];
  if (asOpened?.id !== judged.id || asOpened.version !== judged.version) asOpened = judged;
  const { review, reviewed, version, live_version: live } = image;
  const older = live !== null && live !== version;
  const decided = reviewed ? ` by ${reviewed.by}, ${moment(reviewed.at)}` : "";
  const sentences = [
    { held: "Held for review.", approved: `Approved${decided}.`, blocked: `Blocked${decided}.` }[review],
    image.file_was_blocked && "The same file has been blocked before.",
    withheld(image) && (older ? `Version ${live} is still served.` : "Nothing is served."),
    behind && `This is version ${behind.version}, which is blocked. Approving serves it again.`,
    review !== "held" && reviewed?.reason && `Reason: ${reviewed.reason}`,
  ];
  $("verdict").dataset.review = review ?? "";
  setText($("verdict"), sentences.filter(Boolean).join(" "));
  const focused = $("decisions").contains(document.activeElement) && document.activeElement;
  // A version that has failed has no picture to wait for, and only a block on it is worth lifting.
  const failed = judged.status === "failed";
  $("approve").hidden = failed ? review !== "blocked" : !withheld(judged);
  setUsable($("approve"), failed || seen);
  $("block").hidden = review === "blocked" || image.status === "failed";
  $("block-live").hidden = !older;
  setText($("block-live"), `Block live version ${live}`);
  if (focused.hidden) $("decisions").focus({ preventScroll: true });
}

/** After a decision of their own, or its refusal, the reviewer goes by what is shown next. */
const lookAgain = () => (asOpened = null);

whenUsable($("approve"), () => approve(judged, (asOpened ?? judged).review).then(lookAgain));
$("block").onclick = async () => {
  const blocked = { ...image, review: "blocked" };
  if (await block(image)) asOpened = blocked;
};
$("block-live").onclick = () => block(image, image.live_version).then(lookAgain);
addEventListener("hashchange", lookAgain);
