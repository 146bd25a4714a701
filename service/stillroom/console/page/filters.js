// The search box and the filters, which also say where uploads go.

import { $, el, onShortcut, redraw } from "./dom.js";
import { bytes } from "./format.js";
import { FIRST_PAGE, go, NO_FILTERS, place } from "./place.js";
import { can, collections } from "./session.js";

const TYPING_PAUSE_MS = 300;
const form = $("filters");
const fields = Object.keys(NO_FILTERS).map((name) => form.elements[name]);
let pause;
let typingIn = null; // The field whose typing made the last step.

/** The filters in force. Without `read`, a reviewer can list only what is held or blocked. */
export function filters() {
  const { q, owner, collection, status, review } = place();
  return { q, owner, collection, status, review: can("read") || review === "held" ? review : "blocked" };
}

/** The owner and collection that uploads go to. The collection is undefined until one has been chosen. */
export function destination() {
  const { owner, collection } = place();
  const names = collections().map(({ name }) => name);
  const usual = names.length === 1 ? names[0] : names.find((name) => name === "default");
  return { owner, collection: collection || usual };
}

export function startFilters() {
  form.oninput = ({ target }) => {
    clearTimeout(pause);
    if (target.type === "search") pause = setTimeout(() => apply(target), TYPING_PAUSE_MS);
  };
  form.onchange = finish;
  // A form with two text fields and no submit button would ignore Enter.
  form.onkeydown = ({ key, isComposing }) => {
    if (key === "Enter" && !isComposing) finish();
  };
  form.onsubmit = (event) => event.preventDefault();
  $("clear-filters").onclick = () => {
    go({ ...NO_FILTERS, ...FIRST_PAGE });
    focusSearch();
  };
  onShortcut($("library"), { "/": focusSearch });
  addEventListener("popstate", () => {
    clearTimeout(pause);
    typingIn = null;
  });
  for (const type of ["hashchange", "signin"]) addEventListener(type, show);
  show();
}

function focusSearch() {
  form.elements.q.focus();
  form.elements.q.select();
}

/** One run of typing is one step for Back, however often it pauses. */
function apply(typed) {
  const stated = fields.map(({ name, value }) => [name, value.trim()]);
  const changed = stated.filter(([name, value]) => value !== filters()[name]);
  if (!changed.length) return;
  go({ ...Object.fromEntries(changed), ...FIRST_PAGE }, { replace: typed !== null && typed === typingIn });
  typingIn = typed;
}

function finish() {
  clearTimeout(pause);
  apply(typingIn);
  typingIn = null;
}

function show() {
  const { collection, review } = form.elements;
  const names = collections().map(({ name }) => name);
  redraw(collection, names, () => [new Option("Any", ""), ...names.map((name) => new Option(name))]);
  for (const option of review.options) option.hidden = !can("read") && !["held", "blocked"].includes(option.value);
  const now = filters();
  for (const field of fields) if (field.value.trim() !== now[field.name]) field.value = now[field.name];
  showDestination();
}

function showDestination() {
  const { owner, collection } = destination();
  $("choose").disabled = $("choose-folder").disabled = !collection;
  if (!collection) return $("destination").replaceChildren("Choose a collection to upload to.");
  const rules = collections().find(({ name }) => name === collection);
  const strong = (text) => el("strong", {}, el("bdi", {}, text));
  $("destination").replaceChildren(
    el("span", { className: "with-pointer" }, "Drop files or folders anywhere. "),
    "Uploads go to ",
    strong(collection),
    ...(owner ? [" for ", strong(owner)] : [" with no owner"]),
    rules ? `, up to ${bytes(rules.max_bytes)} each.` : ".",
    rules?.single && owner ? " An upload replaces this owner’s one image there." : "",
    rules?.review === "hold" ? " They are held for review." : "",
  );
}
