// One large picture, as whole as the key may see it.

import { el, setText } from "./dom.js";
import { between, editOf, isDrawing, pixelsOf, UNEDITED } from "./geometry.js";
import { call, can, pathOf } from "./session.js";
import { covers, isPreviewed, sourcesOf } from "./sources.js";
import { mayPass, withheld } from "./states.js";

// A picture that is this many times as long as it is wide would be a sliver if it were made to fit, so it scrolls.
const LONG = 3.5;
// A key press that comes sooner after a new picture was meant for the one before it.
const GLANCE_MS = 300;

export class Stage {
  /** The version whose picture is on show as it was asked for. It is null for a part, an earlier edit or no picture. */
  whole = null;
  #asked = null;
  #subject = null;
  #source = null;
  #img = null;
  #glanced = false;
  #isBest = false;
  #next = null; // An element that is loading, to take the place of `#img`.
  #original = null; // Once it has been asked for. It gets its `url` if this browser can show it.

  /** `onChange` is called when `seen` or `whole` may have changed by itself. */
  constructor(element, onChange) {
    const [frame, pane, note] = [".frame", ".pane", ".absence"].map((part) => element.querySelector(part));
    Object.assign(this, { element, frame, pane, note, onChange });
  }

  /** Whether the best picture that there is has been on show for long enough to be judged. */
  get seen() {
    return this.#glanced && this.#isBest;
  }

  /**
   * Show the head's previews if there are any, and otherwise the live version, which `live` describes if it is known.
   * With `unedited`, show it without its turn and crop.
   */
  show(image, live, { unedited = false } = {}) {
    const version = isPreviewed(image) ? image : live;
    const wanted = unedited || !version ? UNEDITED : editOf(version);
    const sources = sourcesOf(image, version, wanted);
    if (!sources.any) return this.clear(absenceOf(image));
    const subject = `${image.id}/${isPreviewed(image) ? image.version : image.live_version}`;
    const fresh = subject !== this.#subject;
    if (fresh) this.clear();
    [this.#subject, this.#asked] = [subject, [image, live, { unedited }]];

    const source = this.#choose(image.id, version, wanted, sources);
    // A picture that is right stays until the better one has loaded.
    if (source.url === this.#source?.url) this.#source = source;
    else if (!covers(this.#source, wanted)) this.#draw(source, newImg(source));
    else if (this.#hasLoaded(source)) this.#draw(source, this.#next);
    this.#isBest = source === this.#source;

    this.whole = covers(this.#source, wanted) ? version : null;
    this.#lay(this.whole ? pixelsOf(version, wanted) : source, this.whole && between(this.#source.edit, wanted));
    this.element.classList.toggle("outdated", !this.whole && !sources.settled);
    this.#img.alt = image.alt ?? "";
    if (fresh) this.element.scrollTo(0, 0);
  }

  clear(note = "") {
    if (this.#original?.url) URL.revokeObjectURL(this.#original.url);
    this.#img?.remove();
    this.#subject = this.#source = this.#img = this.#next = this.#original = this.whole = null;
    this.#glanced = false;
    this.frame.hidden = true;
    this.element.dataset.long = "";
    this.element.removeAttribute("tabindex");
    setText(this.note, note);
  }

  #choose(id, version, wanted, { exact, wider, blurred, any, settled }) {
    if (!version) return any;
    const size = pixelsOf(version, wanted);
    const isLong = Boolean(lengthwise(size.width / size.height));
    if (exact && !(isLong && exact.width < size.width)) return exact;
    if (this.#original?.url) return this.#original;
    // Until the files of a new edit exist, the picture on show is turned and cut here.
    const kept = covers(this.#source, wanted) && !this.#source.url.startsWith("data:") ? this.#source : null;
    const file = exact ?? kept ?? wider;
    const mayFetch = can("originals") && (can("review") || !withheld(version));
    // An SVG can hold scripts, so it never gets a URL on this origin.
    if (mayFetch && (settled || !file) && !isDrawing(version)) this.#fetchOriginal(id, version.version);
    // The placeholder has the whole picture, and stays if this browser cannot show the original.
    return file ?? (mayFetch && !isDrawing(version) ? blurred : null) ?? any;
  }

  #hasLoaded(source) {
    if (this.#next?.getAttribute("src") === source.url) return this.#next.complete && this.#next.naturalWidth > 0;
    const img = (this.#next = newImg(source));
    img.onload = () => img === this.#next && this.#showAgain();
    img.onerror = () => img === this.#next && (this.#next = null);
    return false;
  }

  // Each picture gets a new element, because an old one would show the last picture until the next has loaded.
  #draw(source, img) {
    const glance = () =>
      setTimeout(() => {
        if (img !== this.#img) return;
        this.#glanced = true;
        this.onChange();
      }, GLANCE_MS);
    img.onload = glance;
    if (img === this.#next) glance();
    [this.#source, this.#img, this.#next, this.#glanced] = [source, img, null, false];
    this.pane.replaceChildren(img);
    this.frame.hidden = false;
  }

  /** Give the frame its shape, and have the picture fill it once it is turned and cropped by `edit`. */
  #lay({ width, height }, edit) {
    const shape = width / height;
    this.frame.style.setProperty("--shape", shape);
    this.element.dataset.long = lengthwise(shape);
    if (this.element.dataset.long) this.element.tabIndex = 0;
    else this.element.removeAttribute("tabindex");
    const { rotate, crop } = edit ?? between(UNEDITED, UNEDITED);
    const [across, down] = [100 / crop.width, 100 / crop.height];
    Object.assign(this.#img.style, {
      left: `${(0.5 - crop.x) * across}%`,
      top: `${(0.5 - crop.y) * down}%`,
      width: `${rotate % 180 ? down / shape : across}%`,
      height: `${rotate % 180 ? across * shape : down}%`,
      rotate: `${rotate}deg`,
    });
  }

  /** If the original cannot be fetched, the next refresh asks again. */
  async #fetchOriginal(id, version) {
    if (this.#original) return;
    const original = (this.#original = { edit: UNEDITED });
    const options = { query: { version }, responseType: "blob", retries: 0 };
    const blob = await call("GET", `${pathOf(id)}/original`, options).catch((error) => {
      if (mayPass(error) && original === this.#original) this.#original = null;
    });
    if (!blob) return;
    const loader = el("img", { src: URL.createObjectURL(blob) });
    loader.onerror = () => URL.revokeObjectURL(loader.src);
    loader.onload = () => {
      if (original !== this.#original) return URL.revokeObjectURL(loader.src);
      original.url = loader.src;
      this.#showAgain();
    };
  }

  #showAgain() {
    this.show(...this.#asked);
    this.onChange();
  }
}

const newImg = ({ url }) => el("img", { className: "whole", draggable: false, src: url });
const lengthwise = (shape) => (shape > LONG ? "across" : shape < 1 / LONG ? "down" : "");

function absenceOf(image) {
  if (image.status === "failed") return "There is no picture to show.";
  if (image.status !== "processed") return "The picture is being made…";
  return withheld(image) ? "Only a reviewer can see this picture." : "This key cannot see this picture.";
}
