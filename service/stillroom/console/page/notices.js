// Messages that stay in view, whatever is open.

import { $, el, setText } from "./dom.js";
import { go } from "./place.js";

const notices = new Map();

/**
 * Say that something went wrong, in place of any earlier notice on that `topic`.
 * With `again`, the `cause` is one that passes, and goes from the text once it has.
 */
export function report(topic, text, { cause = "", again, imageId } = {}) {
  dismiss(topic);
  const why = el("span", { className: again ? "passing" : "" }, cause);
  const button = (label, act) => el("button", { className: "small", onclick: act }, label);
  const notice = el(
    "div",
    { className: "notice row", role: "alert" },
    el("p", { className: "grow" }, text, " ", why),
    again && button("Try again", again),
    imageId && button("Open", () => go({ image: imageId })),
    button("Dismiss", () => dismiss(topic)),
  );
  notices.set(topic, notice);
  $("notices").append(notice);
}

export function dismiss(topic) {
  notices.get(topic)?.remove();
  notices.delete(topic);
}

addEventListener("recovered", () => {
  for (const cause of $("notices").querySelectorAll(".passing")) setText(cause, "The service is back.");
});

// A modal dialog covers the page and makes it inert, so the notices move into the one on top.
const slots = [...document.querySelectorAll(".notice-slot")];
new MutationObserver(() => {
  const slot = slots.findLast((each) => each.closest("dialog")?.open ?? true);
  if (!slot.firstChild) slot.append($("notices"));
}).observe(document.body, { subtree: true, attributeFilter: ["open"] });
