// The open image, and what can be done to it.

import { newKey } from "../stillroom.js";
import { showAlt } from "./alt.js";
import { attempt, replace, write } from "./changes.js";
import { confirmed } from "./confirm.js";
import { block } from "./decisions.js";
import { $, badge, chooseFiles, el, redraw, setText } from "./dom.js";
import { showFacts, showVariants, showVersions } from "./facts.js";
import { flushFocal, showFocal } from "./focal.js";
import { nameOf } from "./format.js";
import { LookAlikes } from "./lookalikes.js";
import { go, place } from "./place.js";
import { call, can, pathOf, read } from "./session.js";
import { showSnippet } from "./snippet.js";
import { Stage } from "./stage.js";
import { hasBadBytes, stateOf, unfinished, withheld } from "./states.js";
import { showVerdict } from "./verdict.js";

const dialog = $("detail");
const stage = new Stage($("stage"), () => showVerdict(image, headSeen()));
const lookAlikes = new LookAlikes($("look-alikes"));
let openId = "";
let image = null;
let shownWhole = null;

const headSeen = () => stage.seen && shownWhole?.version === image.version && !unfinished(image);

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
  image = null;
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
    show(found, history?.items);
    await lookAlikes.refresh(found, signal);
    return unfinished(found);
  } catch (error) {
    if (![403, 404, 422].includes(error.status)) throw error;
    showNothing("This image is deleted, or is not for this key.");
    return false;
  }
}

function show(found, versions) {
  const opening = !image;
  image = found;
  const live = (versions ?? [image]).find(({ version }) => version === image.live_version);
  const { error, live_version: liveNumber } = image;

  $("detail-body").hidden = false;
  setText($("detail-title"), nameOf(image));
  redraw($("detail-status"), stateOf(image), () => [badge(...stateOf(image))]);
  $("failure").hidden = !error;
  $("retry").hidden = hasBadBytes(image);
  setText($("failure-text"), error ? error.detail + (liveNumber ? ` Version ${liveNumber} is still served.` : "") : "");
  $("download").hidden = withheld(image) && !can("review");
  shownWhole = stage.show(image, live);
  showFocal(image, shownWhole);
  showVerdict(image, headSeen());
  showAlt(image);
  showFacts($("facts"), image);
  showVariants(image, live);
  if (versions) showVersions(image, versions, { rollBack: (to) => rollBack(image, to), block: (v) => block(image, v) });
  showSnippet(image);
  if (opening) $("detail-body").scrollTo(0, 0);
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
    const href = URL.createObjectURL(await call("GET", `${pathOf(wanted.id)}/original`, options));
    el("a", { href, download: wanted.original.filename ?? wanted.id }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  });
}
