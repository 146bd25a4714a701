// Building and updating elements. Strings only ever become text nodes.

export const $ = (id) => document.getElementById(id);

export function el(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children.filter(Boolean));
  return element;
}

export const badge = (kind, text = kind) => el("span", { className: `badge ${kind}` }, text);

/** Writing the same text again would make a screen reader repeat it. */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

const drawnFrom = new WeakMap();

/** Rebuild an element's children only if `facts` changed, so that a refresh leaves focus and selection be. */
export function redraw(element, facts, children) {
  const mark = JSON.stringify(facts);
  if (drawnFrom.get(element) === mark) return;
  drawnFrom.set(element, mark);
  element.replaceChildren(...children().filter(Boolean));
}

/** Have `button` open the file chooser of `input`. */
export function chooseFiles(button, input, take) {
  button.onclick = () => input.click();
  input.onchange = () => {
    const files = [...input.files];
    input.value = ""; // Or choosing the same file again would be no change.
    if (files.length) take(files);
  };
}

/** Unlike a disabled button, one that is not usable keeps the focus. */
export function setUsable(button, usable) {
  button.ariaDisabled = !usable;
}

export function whenUsable(button, act) {
  button.onclick = () => button.ariaDisabled === "true" || act();
}

/** Act on single keys while `section` is on show, unless they are meant for a field or a dialog. */
export function onShortcut(section, actions) {
  addEventListener("keydown", (event) => {
    const act = actions[event.key?.toLowerCase()];
    const typing = event.target.matches("input, select, textarea");
    const elsewhere = section.hidden || typing || document.querySelector("dialog[open]");
    if (!act || elsewhere || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    if (!event.repeat) act();
  });
}
