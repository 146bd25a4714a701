// The open image, and what can be done to it.

import { upload } from "../stillroom.js";
import { $, badge, chooseFiles, redraw, setText } from "./dom.js";
import { showFacts, showVariants, showVersions } from "./facts.js";
import { forgetFocal, showFocal, startFocal } from "./focal.js";
import { nameOf } from "./format.js";
import { go, place } from "./place.js";
import { refresh, unfinished } from "./pulse.js";
import { api, apiKey } from "./session.js";
import { showSnippet } from "./snippet.js";

const dialog = $("detail");
const pathOf = (id) => `v1/images/${encodeURIComponent(id)}`;
let collections = [];
let openId = "";
let image = null;
// Changes go out one at a time, so the last one asked for is the one that holds.
let changes = Promise.resolve();
let changesDone = 0;

export function startDetail(known) {
  collections = known;
  addEventListener("hashchange", followPlace);
  dialog.onclose = () => dialog.open || go({ image: "" }, { replace: true });
  dialog.onmousedown = (event) => event.target === dialog && dialog.close();
  $("detail-close").onclick = () => dialog.close();

  startFocal((focal) => change((path) => api("PATCH", path, { json: { focal } })));
  chooseFiles($("replace"), $("replacement"), ([file]) => replace(file));
  $("retry").onclick = () => {
    $("replace").focus({ preventScroll: true }); // This button is about to go.
    change((path) => api("POST", `${path}/retry`));
  };
  $("download").onclick = download;
  $("alt").oninput = () => setText($("alt-save"), "Save");
  $("alt-form").onsubmit = async (event) => {
    event.preventDefault();
    const json = { alt: $("alt").value || null };
    if (await change((path) => api("PATCH", path, { json }))) setText($("alt-save"), "Saved");
  };
  $("delete").onclick = () => $("confirm").showModal();
  $("confirm-no").onclick = () => $("confirm").close();
  $("confirm-yes").onclick = async () => {
    $("confirm").close();
    if (await change((path) => api("DELETE", path))) dialog.close();
  };
  followPlace();
}

function followPlace() {
  if (place().image === openId) return;
  forgetFocal();
  [openId, image] = [place().image, null];
  $("confirm").close();
  if (!openId) return dialog.close();
  showNothing("Loading…");
  setText($("detail-error"), "");
  setText($("alt-save"), "Save");
  if (!dialog.open) dialog.showModal();
}

function showNothing(title) {
  setText($("detail-title"), title);
  redraw($("detail-status"), null, () => []);
  $("detail-body").hidden = true;
}

export async function refreshDetail() {
  const [id, changesBefore] = [openId, changesDone];
  if (!id) return false;
  try {
    // In this order, the history holds every version that the image names.
    const found = await api("GET", pathOf(id));
    const history = await api("GET", `${pathOf(id)}/versions`);
    if (id === openId && changesBefore === changesDone) show(found, history.items);
    return unfinished(found);
  } catch (error) {
    const missing = [404, 422].includes(error.status);
    if (id === openId && (missing || !image)) {
      showNothing(missing ? "This image was deleted, or never existed." : error.message);
    }
    if (!missing) throw error;
    return false;
  }
}

function show(found, versions) {
  // A field drops line breaks, and what is being typed must survive a refresh.
  const typed = image && $("alt").value !== (image.alt ?? "").replace(/[\r\n]/g, "");
  if (!typed) $("alt").value = found.alt ?? "";
  image = found;
  const live = versions.find(({ version }) => version === image.live_version);
  const { status, progress, error } = image;
  const served = error ? ["failed", "incomplete"] : unfinished(image) && ["processing", "updating"];
  const [kind, word] = (status === "processed" && served) || [status, status];
  const label = kind === "processing" ? `${word} ${progress.done}/${progress.total}` : word;

  setText($("detail-title"), nameOf(image));
  redraw($("detail-status"), label, () => [badge(kind, label)]);
  $("failure").hidden = !error;
  const fallback = live ? ` Version ${live.version} is still served.` : "";
  setText($("failure-text"), error ? error.detail + fallback : "");
  showFocal(image, live, () => original(live.version));
  showFacts(image);
  showVariants(image, live);
  showVersions(image, versions, rollBack);
  showSnippet(image, collections.find(({ name }) => name === image.collection)?.private);
  $("detail-body").hidden = false;
}

/** Apply `work` to the image that is open now. Resolves with whether it succeeded and that is still open. */
function change(work) {
  const id = openId;
  setText($("detail-error"), "");
  changes = changes.then(async () => {
    try {
      await work(pathOf(id));
      return id === openId;
    } catch (error) {
      if (id === openId) setText($("detail-error"), error.message);
      return false;
    } finally {
      changesDone += 1;
      refresh();
    }
  });
  return changes;
}

async function replace(file) {
  const bar = $("replace-progress");
  const onProgress = ({ fraction }) => (bar.value = fraction);
  // With `ifVersion`, a picture that somebody else has just put there is not overwritten unseen.
  const options = { token: apiKey(), replace: image.id, ifVersion: image.version, wait: false, onProgress };
  Object.assign(bar, { hidden: false, value: 0 });
  await change(() => upload(file, options));
  bar.hidden = true;
}

function rollBack(version) {
  $("versions").focus({ preventScroll: true }); // The list is about to be redrawn.
  change((path) => api("POST", `${path}/rollback`, { json: { version } }));
}

function original(version) {
  return api("GET", `${pathOf(image.id)}/original`, { query: { version }, responseType: "blob" });
}

async function download() {
  const link = document.createElement("a");
  link.download = image.original.filename ?? image.id;
  try {
    link.href = URL.createObjectURL(await original(image.version));
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  } catch (error) {
    setText($("detail-error"), error.message);
  }
}
