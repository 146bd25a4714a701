// The questions before a delete or a block.

import { $ } from "./dom.js";

/** Open a dialog, and resolve with whether its form was submitted. Going elsewhere answers no. */
export function confirmed(dialog) {
  const form = dialog.querySelector("form");
  return new Promise((resolve) => {
    const answer = (yes) => {
      dialog.close();
      resolve(yes);
    };
    form.onsubmit = (event) => {
      event.preventDefault();
      answer(true);
    };
    form.querySelector("[type=button]").onclick = () => answer(false);
    dialog.onclose = () => dialog.open || resolve(false);
    dialog.showModal();
  });
}

addEventListener("popstate", () => {
  for (const id of ["confirm-delete", "confirm-block"]) $(id).close();
});
