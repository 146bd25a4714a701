// The review queue: one held picture at a time, oldest first.

import { picture, preview } from "../stillroom.js";
import { approve, block } from "./decisions.js";
import { $, el, onShortcut, redraw, setText, setUsable, whenUsable } from "./dom.js";
import { showFacts } from "./facts.js";
import { nameOf } from "./format.js";
import { isEdited } from "./geometry.js";
import { LookAlikes } from "./lookalikes.js";
import { go, place } from "./place.js";
import { collections, read } from "./session.js";
import { isPreviewed } from "./sources.js";
import { Stage } from "./stage.js";
import { unfinished } from "./states.js";
import { Tiles } from "./tiles.js";
import { view } from "./views.js";

const BATCH = 48;
const stage = new Stage($("queue-stage"), showButtons);
const lookAlikes = new LookAlikes($("queue-look-alikes"));
const tiles = new Tiles($("queue-tiles"), choose, "held");
const choice = $("queue-collection");
let waiting = [];
let hasMore = false;
let current = null;
let deciding = false;
let last = null; // The last decision: {image, approved}.

export function startQueue() {
  const buttons = { a: "queue-approve", b: "queue-block", j: "queue-next", k: "queue-previous", u: "queue-reverse" };
  const presses = Object.entries(buttons).map(([key, id]) => [key, () => $(id).click()]);
  onShortcut($("review"), Object.fromEntries(presses));
  whenUsable($("queue-approve"), () => decide(current, true));
  whenUsable($("queue-block"), () => decide(current, false));
  whenUsable($("queue-reverse"), () => decide(last.image, !last.approved));
  whenUsable($("queue-next"), () => moveTo(neighbour(1)));
  whenUsable($("queue-previous"), () => moveTo(neighbour(-1)));
  choice.onchange = () => go({ collection: choice.value, at: "" });
  showButtons();
}

export async function refreshQueue(signal) {
  if (view() !== "review") {
    [current, waiting] = [null, []];
    $("queue-work").hidden = true;
    stage.clear();
    return false;
  }
  const names = collections().map(({ name }) => name);
  const collection = names.find((name) => name === place().collection) ?? "";
  const list = (query) => read("v1/images", { query: { review: "held", collection, ...query }, signal });
  const { items, next_cursor } = await list({ limit: BATCH });
  const { at } = place();
  // A replacement sends its image to the back of the queue, and the reviewer must still be shown it.
  if (at && next_cursor && !items.some(({ id }) => id === at)) {
    items.unshift(...(await list({ id: at }).catch(emptyIfRefused)).items);
  }
  redraw(choice, names, () => [new Option("Any", ""), ...names.map((name) => new Option(name))]);
  choice.value = collection;
  [waiting, hasMore] = [items, Boolean(next_cursor)];
  show();
  if (current) await lookAlikes.refresh(current, signal);
  return waiting.some(unfinished);
}

function emptyIfRefused(error) {
  if (error.status !== 422) throw error;
  return { items: [] };
}

const neighbour = (step) => waiting[waiting.indexOf(current) + step];

/** Working through the queue is one step for Back. */
function moveTo(image) {
  go({ at: image?.id ?? "" }, { replace: true });
  show();
}

function choose(id) {
  moveTo(waiting.find((image) => image.id === id));
  $("queue-title").focus({ preventScroll: true });
  scrollTo(0, 0);
}

async function decide(image, approved) {
  deciding = true;
  showButtons();
  const done = await (approved ? approve(image) : block(image));
  deciding = false;
  if (!done) return showButtons();
  last = { image: { ...image, review: approved ? "approved" : "blocked" }, approved };
  const next = image.id === current?.id ? neighbour(1) : current;
  waiting = waiting.filter(({ id }) => id !== image.id);
  if (view() === "review") moveTo(next);
}

function show() {
  const before = current;
  current = waiting.find(({ id }) => id === place().at) ?? waiting.find((each) => !unfinished(each)) ?? waiting[0];
  const count = `${waiting.length}${hasMore ? "+" : ""}`;
  setText($("queue-count"), current ? `${waiting.indexOf(current) + 1} of ${count} waiting` : "0 waiting");
  $("queue-work").hidden = !current;
  $("queue-empty").hidden = Boolean(current) || hasMore;
  tiles.show(waiting, current?.id);
  if (current) showCurrent(before);
  else stage.clear();
  showButtons();
  // With the image in the address, one that becomes ready ahead of it cannot take its place.
  if (current && !unfinished(current)) go({ at: current.id }, { replace: true });
}

function showCurrent(before) {
  const { id, version, live_version: live } = current;
  if (before?.id !== id) $("queue-replaced").hidden = true;
  else if (before.version !== version) $("queue-replaced").hidden = false;
  $("queue-was-blocked").hidden = !current.file_was_blocked;
  setText($("queue-title"), nameOf(current));
  // Until the head has previews, the stage would fall back on the live version, which is not the one in question.
  const previewed = isPreviewed(current) && !unfinished(current);
  if (previewed) stage.show(current, null, { unedited: true });
  else stage.clear("The picture is being made…");
  const edited = previewed && isEdited(current) && current.previews;
  $("queue-edited").hidden = !edited;
  redraw($("queue-edited-picture"), edited, () => [edited && preview(current, { sizes: "160px", alt: "" })]);
  showFacts($("queue-facts"), current, [["Alt text", current.alt]]);
  $("queue-live").hidden = !live;
  redraw($("queue-live-picture"), current.srcset, () => [picture(current, { sizes: "160px", alt: "" })]);
  lookAlikes.follow(current);
}

function showButtons() {
  setUsable($("queue-approve"), current && !deciding && stage.seen && stage.whole);
  setUsable($("queue-block"), current && !deciding);
  setUsable($("queue-next"), current && neighbour(1));
  setUsable($("queue-previous"), current && neighbour(-1));
  setUsable($("queue-reverse"), last && !deciding);
  $("queue-reverse").hidden = !last;
  if (!last) return;
  const [done, instead] = last.approved ? ["Approved", "Block"] : ["Blocked", "Approve"];
  setText($("queue-last"), `${done} “${nameOf(last.image)}”.`);
  redraw($("queue-reverse"), instead, () => [`${instead} it instead`, el("kbd", { ariaHidden: true }, "U")]);
}
