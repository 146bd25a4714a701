// The open image, and what can be done to it.

import { newKey } from "../stillroom.js";
import { showAlt } from "./alt.js";
import { attempt, replace, write } from "./changes.js";
import { confirmed } from "./confirm.js";
import { block } from "./decisions.js";
import { $, badge, chooseFiles, el, redraw, setText } from "./dom.js";
import { blockedBehind, liveOf } from "./earlier.js";
import { isEditing, showEditing, startEditing, stopEditing } from "./editing.js";
import { showFacts, showVariants, showVersions } from "./facts.js";
import { flushFocal, showFocal } from "./focal.js";
import { nameOf } from "./format.js";
import { isDrawing, isEdited } from "./geometry.js";
import { LookAlikes } from "./lookalikes.js";
import { go, place } from "./place.js";
import { call, can, pathOf, read } from "./session.js";
import { showSnippet } from "./snippet.js";
import { isPreviewed } from "./sources.js";
import { Stage } from "./stage.js";
import { hasBadBytes, stateOf, unfinished, withheld } from "./states.js";
import { showVerdict } from "./verdict.js";

const READ_MS = 10_000;
const dialog = $("detail");
const stage = new Stage($("stage"), showControls);
const lookAlikes = new LookAlikes($("look-alikes"));
let openId = "";
let image = null;
let live = null;
let behind = null;
let editedAsked = null; // The version under review whose edited picture has been asked for.
let seenWhole = null; // The version whose whole, unedited picture has been on show.

const judged = () => behind ?? image;
/** A reviewer is first shown a picture without its edits, since those can be undone after an approval. */
const hasTwoViews = () => can("review") && withheld(judged()) && isPreviewed(judged()) && isEdited(judged());
const showsUnedited = () => hasTwoViews() && editedAsked !== judged().version;

export function startDetail() {
  addEventListener("hashchange", followPlace);
  dialog.onclose = () => dialog.open || go({ image: "" });
  dialog.onmousedown = (event) => {
    if (event.target === dialog) dialog.close();
  };
  $("detail-close").onclick = () => dialog.close();
  chooseFiles($("replace"), $("replacement"), ([file]) => replace(image, file));
  $("retry").onclick = () => retry(image);
  $("download").onclick = () => download(image);
  $("delete").onclick = () => remove(image);
  $("view-switch").onclick = () => showEdited(showsUnedited());
  startEditing({ onBegin: () => showEdited(true), onSaved: showSaved, onChange: () => image && showControls() });
  followPlace();
}

function followPlace() {
  if (place().image === openId) return;
  flushFocal();
  openId = place().image;
  showNothing("Loading…");
  if (!openId) dialog.close();
  else if (!dialog.open) dialog.showModal();
  else $("detail-close").focus(); // The look-alike that had the focus is gone.
}

function showNothing(title) {
  image = live = behind = editedAsked = seenWhole = null;
  stopEditing();
  stage.clear();
  setText($("detail-title"), title);
  redraw($("detail-status"), null, () => []);
  $("detail-body").hidden = true;
}

export async function refreshDetail(signal) {
  if (!openId) return false;
  try {
    // In this order, the history holds every version that the image names.
    const found = await read(pathOf(openId), { signal });
    const history = can("originals") ? await read(`${pathOf(found.id)}/versions`, { signal }) : null;
    show(found, ...(await earlierOf(found, signal)), history?.items);
    await lookAlikes.refresh(found, signal);
    return [found, live, behind].some((each) => each && unfinished(each));
  } catch (error) {
    if (![403, 404, 422].includes(error.status)) throw error;
    showNothing("This image is deleted, or is not for this key.");
    return false;
  }
}

const earlierOf = (found, signal) => Promise.all([liveOf(found, signal), blockedBehind(found, signal)]);

/** If this fails, the refresh that follows each change says so. */
async function showSaved(found) {
  const earlier = await earlierOf(found, AbortSignal.timeout(READ_MS)).catch(() => null);
  if (earlier && found.id === image?.id) show(found, ...earlier);
}

function show(found, foundLive, foundBehind, versions) {
  const opening = !image;
  [image, live, behind] = [found, foundLive, foundBehind];
  const { error, live_version: liveNumber } = image;

  $("detail-body").hidden = false;
  setText($("detail-title"), nameOf(image));
  redraw($("detail-status"), stateOf(image), () => [badge(...stateOf(image))]);
  $("failure").hidden = !error;
  $("retry").hidden = hasBadBytes(image);
  setText($("failure-text"), error ? error.detail + (liveNumber ? ` Version ${liveNumber} is still served.` : "") : "");
  $("download").hidden = withheld(image) && !can("review");
  showPicture();
  showAlt(image);
  showFacts($("facts"), image);
  showVariants(image, live);
  if (versions) showVersions(image, versions, { rollBack: (to) => rollBack(image, to), block: (v) => block(image, v) });
  showSnippet(image);
  if (opening) $("detail-body").scrollTo(0, 0);
}

function showEdited(edited) {
  editedAsked = edited ? judged().version : null;
  showPicture();
}

function showPicture() {
  stage.show(judged(), live, { unedited: showsUnedited() });
  showControls();
}

/** Show all that depends on which picture is on the stage. */
function showControls() {
  const { version } = judged();
  const isWhole = stage.whole?.version === version && (showsUnedited() || !isEdited(judged()));
  if (isWhole && stage.seen && !unfinished(judged())) seenWhole = version;
  showVerdict(image, behind, seenWhole === version && !unfinished(judged()));
  // The service edits the head, or the version before it if the head has failed.
  showEditing(image.status === "failed" ? (behind ?? live ?? image) : image, stage.whole);
  showFocal(image, isEditing() ? null : stage.whole);
  $("view-row").hidden = !hasTwoViews() || !$("crop-form").hidden;
  const unedited = isWhole
    ? "This is the whole picture, as it was uploaded."
    : "This is only a part of the picture, and Approve needs the whole of it.";
  setText($("view-text"), showsUnedited() ? unedited : "This is the picture as it would be served.");
  setText($("view-switch"), showsUnedited() ? "Show it edited" : "Show it unedited");
}

function retry(failed) {
  $("replace").focus({ preventScroll: true }); // The button is about to go.
  attempt(failed, "retry", () => write("POST", failed, "/retry"));
}

function rollBack(changed, version) {
  const options = { json: { version }, key: newKey() };
  attempt(changed, "roll back", () => write("POST", changed, "/rollback", options));
}

async function remove(unwanted) {
  if (!(await confirmed($("confirm-delete")))) return;
  attempt(unwanted, "delete", async () => {
    await write("DELETE", unwanted, "");
    if (openId === unwanted.id) go({ image: "" }, { replace: true });
  });
}

function download(wanted) {
  attempt(wanted, "download", async () => {
    const options = { query: { version: wanted.version }, responseType: "blob" };
    const file = await call("GET", `${pathOf(wanted.id)}/original`, options);
    // Opened under its own type, an SVG's URL would run its scripts on this origin.
    const href = URL.createObjectURL(isDrawing(wanted) ? new Blob([file], { type: "application/octet-stream" }) : file);
    el("a", { href, download: wanted.original.filename ?? wanted.id }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  });
}
