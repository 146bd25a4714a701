// The library and the review queue, as far as the key may see them.

import { $ } from "./dom.js";
import { place } from "./place.js";
import { can } from "./session.js";

/** A key that can review and not read begins at the queue. */
export function view() {
  if (!can("review")) return "library";
  const asked = place().view || (can("read") ? "library" : "review");
  return asked === "review" ? asked : "library";
}

export function startViews() {
  for (const type of ["hashchange", "signin"]) addEventListener(type, show);
  show();
}

function show() {
  for (const name of ["library", "review"]) {
    $(name).hidden = name !== view();
    $(`to-${name}`).ariaCurrent = name === view() ? "page" : null;
  }
  $("app").hidden = false;
}
