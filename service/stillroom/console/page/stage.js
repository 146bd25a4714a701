// One large picture, as whole as the key may see it.

import { sameShape } from "../stillroom.js";
import { el, setText } from "./dom.js";
import { call, can, pathOf } from "./session.js";
import { mayPass, withheld } from "./states.js";

const SHARP_PIXELS = 1200;
// A picture that is this many times as long as it is wide would be a sliver if it were made to fit, so it scrolls.
const LONG = 3.5;
// A key press that comes sooner after a new picture was meant for the one before it.
const GLANCE_MS = 300;

export class Stage {
  /** Whether the picture has been on show for long enough to be judged. */
  seen = false;
  #subject = null;
  #source = null;
  #img = null;

  /** `onChange` is called when `seen` has changed by itself. */
  constructor(element, onChange) {
    const [frame, note] = [".frame", ".absence"].map((part) => element.querySelector(part));
    Object.assign(this, { element, frame, note, onChange });
  }

  /**
   * Show the head's previews if there are any, and otherwise the live version, whose facts are `live` if known.
   * Return the version whose whole picture that is, or null for a crop or no picture.
   */
  show(image, live) {
    const previewed = Object.keys(image.previews).length > 0;
    const version = previewed ? image : live;
    const files = Object.values(previewed ? image.previews : image.variants).sort((a, b) => a.width - b.width);
    if (!files.length) return this.clear(absenceOf(image));
    const uncropped = files.filter((file) => version && sameShape(file, version.original));
    const sharp = previewed ? toReview(image, uncropped) : uncropped.find(({ width }) => width >= SHARP_PIXELS);
    const file = sharp || uncropped.at(-1) || files.find(({ url }) => url === image.url) || files.at(-1);
    const mayFetch = version && can("originals") && (can("review") || !withheld(version));
    const whole = uncropped.length || (mayFetch && !previewed);
    const { width, height } = whole ? version.original : file;

    const subject = `${image.id}/${previewed ? image.version : image.live_version}`;
    // The placeholder has the whole picture, and stays if this browser cannot show the original.
    const source = whole && !uncropped.length ? (image.placeholder?.data_url ?? file.url) : file.url;
    if (subject !== this.#subject || source !== this.#source) this.#draw(subject, source, width / height);
    const coarse = !uncropped.length || (this.element.dataset.long && file.width < width);
    if (whole && mayFetch && coarse) this.#sharpen(image.id, version.version);
    this.#img.alt = image.alt ?? "";
    return whole ? version : null;
  }

  clear(note = "") {
    this.#drop();
    this.#subject = null;
    this.frame.hidden = true;
    this.element.dataset.long = "";
    this.element.removeAttribute("tabindex");
    setText(this.note, note);
    return null;
  }

  // Each picture gets a new element, because an old one would show the last picture until the next has loaded.
  #draw(subject, source, shape) {
    if (subject === this.#subject) this.#drop();
    else this.clear();
    const img = (this.#img = el("img", { className: "whole", draggable: false, src: source }));
    img.onload = () =>
      setTimeout(() => {
        if (img !== this.#img) return;
        this.seen = true;
        this.onChange();
      }, GLANCE_MS);
    this.frame.prepend(img);
    this.frame.hidden = false;
    this.frame.style.setProperty("--shape", shape);
    this.element.dataset.long = shape > LONG ? "across" : shape < 1 / LONG ? "down" : "";
    if (this.element.dataset.long) this.element.tabIndex = 0;
    if (subject !== this.#subject) this.element.scrollTo(0, 0);
    [this.#subject, this.#source] = [subject, source];
  }

  #drop() {
    if (this.#img) URL.revokeObjectURL(this.#img.src);
    this.#img?.remove();
    [this.#img, this.seen] = [null, false];
  }

  /** Put the original in place of a stand-in. If it cannot be fetched, the next refresh asks again. */
  async #sharpen(id, version) {
    const img = this.#img;
    if (img.dataset.asked) return;
    img.dataset.asked = true;
    const options = { query: { version }, responseType: "blob", retries: 0 };
    const blob = await call("GET", `${pathOf(id)}/original`, options).catch((error) => {
      if (mayPass(error)) delete img.dataset.asked;
    });
    if (!blob) return;
    const loader = el("img", { src: URL.createObjectURL(blob) });
    loader.onerror = () => URL.revokeObjectURL(loader.src);
    loader.onload = () => (img === this.#img ? (img.src = loader.src) : URL.revokeObjectURL(loader.src));
  }
}

/** The service adds `whole.preview` if each preset would hide something. A JPEG hides frames and transparency. */
function toReview({ previews }, uncropped) {
  return previews["whole.preview"] ?? uncropped.findLast(({ format }) => format !== "jpeg");
}

function absenceOf(image) {
  if (image.status === "failed") return "There is no picture to show.";
  if (image.status !== "processed") return "The picture is being made…";
  return withheld(image) ? "Only a reviewer can see this picture." : "This key cannot see this picture.";
}
