// One page of images.

import { picture } from "../stillroom.js";
import { $, badge, el, redraw } from "./dom.js";
import { nameOf, pixels } from "./format.js";
import { go, place } from "./place.js";
import { refresh, unfinished } from "./pulse.js";
import { api } from "./session.js";

const PAGE_SIZE = 60;
const TILE_PIXELS = 200;
const grid = $("grid");
const tiles = new Map();
let cursors = []; // One for each page that leads to this one.
let nextCursor = null;

function filters() {
  const { owner, collection, status } = place();
  return { owner, collection, status };
}

const query = () => ({ ...filters(), limit: PAGE_SIZE, cursor: cursors.at(-1) });

export function startGrid() {
  let shown = JSON.stringify(filters());
  addEventListener("hashchange", () => {
    if (shown !== JSON.stringify(filters())) [cursors, nextCursor] = [[], null];
    shown = JSON.stringify(filters());
  });
  $("previous").onclick = () => turnTo(cursors.slice(0, -1));
  $("next").onclick = () => nextCursor && turnTo([...cursors, nextCursor]);
  grid.onkeydown = moveFocus;
}

function turnTo(page) {
  [cursors, nextCursor] = [page, null];
  grid.focus({ preventScroll: true });
  scrollTo(0, 0);
  refresh();
}

export async function refreshGrid() {
  const asked = query();
  const { items, next_cursor } = await api("GET", "v1/images", { query: asked });
  if (JSON.stringify(asked) !== JSON.stringify(query())) return true;
  if (!items.length && cursors.length) {
    cursors.pop();
    return refreshGrid();
  }
  nextCursor = next_cursor;
  showTiles(items);
  showEmpty(!items.length);
  $("pages").hidden = !nextCursor && !cursors.length;
  $("previous").disabled = !cursors.length;
  $("next").disabled = !nextCursor;
  $("page-number").textContent = `Page ${cursors.length + 1}`;
  return items.some(unfinished);
}

// Tiles stay in place between refreshes, so that they keep the focus and do not flicker.
function showTiles(images) {
  const wanted = new Set(images.map((image) => image.id));
  for (const [id, tile] of tiles) {
    if (wanted.has(id)) continue;
    if (tile.contains(document.activeElement)) grid.focus({ preventScroll: true });
    tile.remove();
    tiles.delete(id);
  }
  images.forEach((image, index) => {
    if (!tiles.has(image.id)) tiles.set(image.id, newTile(image.id));
    const tile = tiles.get(image.id);
    fill(tile.firstChild, image);
    if (grid.children[index] !== tile) grid.insertBefore(tile, grid.children[index] ?? null);
  });
}

function newTile(id) {
  const parts = ["photo", "state", "caption"].map((className) => el("span", { className }));
  return el("li", {}, el("button", { className: "tile", onclick: () => go({ image: id }) }, ...parts));
}

function fill(button, image) {
  const [photo, state, caption] = button.children;
  const { status, progress, error, owner, collection, original } = image;
  button.dataset.status = status;
  redraw(photo, image.variants, () => [picture(image, { preset: tilePreset(image), sizes: "240px", alt: "" })]);
  const label = status === "processing" ? `processing ${progress.done}/${progress.total}` : status;
  const lacking = error && badge("failed", "incomplete");
  redraw(state, [label, error], () => [status === "processed" ? lacking : badge(status, label)]);
  const note = [owner, collection !== "default" && collection].filter(Boolean).join(" · ") || pixels(original);
  redraw(caption, [original.filename, note], () => [
    el("bdi", { className: "name", title: nameOf(image) }, nameOf(image)),
    el("bdi", { className: "hint" }, note),
  ]);
}

/** The preset of the lightest variant that fills a tile, or else the largest. */
function tilePreset(image) {
  const [name] = Object.entries(image.variants)
    .filter(([, { width, height }]) => Math.min(width, height) >= TILE_PIXELS)
    .sort(([, a], [, b]) => a.width * a.height - b.width * b.height)
    .map(([name]) => name);
  return name?.split(".")[0];
}

function showEmpty(empty) {
  const filtered = Object.values(filters()).some(Boolean);
  $("empty").hidden = !empty;
  $("clear-filters").hidden = !filtered;
  $("empty-title").textContent = filtered ? "No images match" : "No images yet";
  $("empty-text").textContent = filtered
    ? "Nothing has this owner, collection and status. An owner must match exactly."
    : "Drop some here, or press Upload images. JPEG, PNG, WebP, GIF, AVIF, HEIC, TIFF and BMP all work.";
}

function moveFocus(event) {
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  const buttons = [...grid.querySelectorAll(".tile")];
  const at = buttons.indexOf(event.target);
  const columns = getComputedStyle(grid).gridTemplateColumns.split(" ").length;
  const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
  const target = step && buttons[at < 0 ? 0 : at + step];
  if (!target) return;
  event.preventDefault();
  target.focus();
}
