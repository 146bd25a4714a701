// One file in the tray.

import { newKey, upload } from "../stillroom.js";
import { badge, el, redraw } from "./dom.js";
import { nameOf } from "./format.js";
import { go } from "./place.js";
import { refresh } from "./pulse.js";
import { newToken } from "./session.js";
import { mayPass, withheld } from "./states.js";

// In these states the service is not known to have the file.
export const UNSENT = ["waiting", "uploading", "retrying", "stopping"];

export class Entry {
  static wordFor = (state) => (state === "duplicate" ? "already there" : state);

  /** Whether an outage ended it, so that it is worth starting again. */
  interrupted = false;
  #key = newKey(); // The same for each start, which is therefore safe even if the file did arrive.
  #stop = null;
  #arrival = null;
  #markSent = null;

  constructor(file, options, onChange) {
    Object.assign(this, { file, options, onChange, label: el("span"), note: el("p", { className: "hint" }) });
    this.bar = el("progress", { value: 0, ariaLabel: `Sending ${file.name}` });
    const name = el("bdi", { className: "name", title: file.name }, file.name);
    this.row = el("li", {}, name, this.label, this.bar, this.note);
  }

  /** Upload the file once `turn` has resolved. `sent` resolves when the next file may go. */
  async start(turn) {
    this.sent = new Promise((resolve) => (this.#markSent = resolve));
    [this.#stop, this.#arrival, this.interrupted] = [new AbortController(), null, false];
    this.#show("waiting");
    await Promise.race([turn, new Promise((resolve) => (this.#stop.signal.onabort = resolve))]);
    try {
      const image = await upload(this.file, {
        ...this.options,
        key: this.#key,
        token: newToken(),
        cancel: this.#stop.signal,
        onProgress: (progress) => this.#showProgress(progress),
        onArrival: (arrival) => this.#noteArrival(arrival),
      });
      this.#showSuccess(image);
    } catch (error) {
      this.#showFailure(error);
    }
    refresh();
  }

  cancel() {
    this.#stop.abort();
    this.#show("stopping");
  }

  #noteArrival({ duplicate }) {
    this.#arrival = { duplicate, late: this.#stop.signal.aborted };
    refresh();
  }

  #showProgress({ phase, fraction, image, error }) {
    this.bar.value = fraction;
    if (phase === "processing" || !this.#stop.signal.aborted) this.#show(image?.status ?? phase, error?.detail);
  }

  #showSuccess(image) {
    const open = (label) => el("button", { className: "link", onclick: () => go({ image: image.id }) }, label);
    const state = withheld(image) ? image.review : "processed";
    if (this.#arrival?.duplicate) this.#show("duplicate", "Already there as ", open(nameOf(image)));
    else if (this.#arrival?.late) this.#show(state, "It arrived before it could be cancelled. ", open("Open it"));
    else this.#show(state);
  }

  #showFailure(error) {
    const again = el("button", { className: "link", onclick: () => this.start() }, "Try again");
    if (error.code === "cancelled") return this.#show("cancelled");
    if (error.code === "unconfirmed") return this.#show("unconfirmed", `${error.message} `, again);
    this.interrupted = mayPass(error) && !this.#stop.signal.aborted;
    if (mayPass(error)) this.#show("failed", `${error.message} `, again);
    else this.#show(error.status ? "refused" : "failed", error.message);
  }

  #show(state, ...note) {
    this.state = this.row.dataset.state = state;
    if (!UNSENT.includes(state)) this.#markSent();
    this.bar.hidden = state !== "uploading";
    this.note.replaceChildren(...note.filter(Boolean));
    redraw(this.label, state, () => [badge(state, Entry.wordFor(state))]);
    this.onChange();
  }
}
