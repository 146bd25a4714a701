// The open image's alt text. What is typed is kept until it is saved, through refreshes and closing.

import { attempt, write } from "./changes.js";
import { $, setText } from "./dom.js";
import { can } from "./session.js";

const [field, button] = [$("alt"), $("alt-save")];
const drafts = new Map();
let image = null;

export function showAlt(found) {
  if (found.id !== image?.id) setText(button, "Save");
  image = found;
  const text = drafts.get(image.id) ?? image.alt ?? "";
  if (field.value !== text) field.value = text;
  field.readOnly = !can("edit");
  $("alt-unsaved").hidden = !drafts.has(image.id);
}

field.oninput = () => {
  drafts.set(image.id, field.value);
  setText(button, "Save");
  $("alt-unsaved").hidden = false;
};

$("alt-form").onsubmit = (event) => {
  event.preventDefault();
  if (!can("edit")) return;
  const [edited, text] = [image, field.value];
  attempt(edited, "save the alt text of", async () => {
    await write("PATCH", edited, "", { json: { alt: text || null } });
    if ((drafts.get(edited.id) ?? text) !== text) return;
    drafts.delete(edited.id);
    if (image.id !== edited.id) return;
    setText(button, "Saved");
    $("alt-unsaved").hidden = true;
  });
};
