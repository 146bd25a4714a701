// What there is to read about an image.

import { $, badge, el, redraw } from "./dom.js";
import { bytes, moment, nameOf, pixels, saving, share } from "./format.js";
import { isDrawing, pixelsOf } from "./geometry.js";
import { can } from "./session.js";
import { hasBadBytes, withheld } from "./states.js";

const TURNS = { 90: "90° right", 180: "180°", 270: "90° left" };

function cropOf(image) {
  return isDrawing(image) ? `${share(image.crop.width)} × ${share(image.crop.height)}` : pixels(pixelsOf(image));
}

/** Fill a `<dl>`. The `first` facts are pairs of a name and a value. */
export function showFacts(list, image, first = []) {
  const { original, owner, metadata } = image;
  const type = original.mime_type.replace(/^image\/|\+xml$/g, "").toUpperCase();
  const facts = [
    ...first,
    ["Original", `${type}, ${pixels(original)}, ${bytes(original.bytes)}`],
    ["Turned", TURNS[image.rotate]],
    ["Cropped to", image.crop && cropOf(image)],
    ["Error code", image.error?.code],
    ["Owner", owner ?? "None"],
    ["Collection", image.collection],
    ["Draft until", image.expires_at && moment(image.expires_at)],
    ["Source id", image.source_id],
    ["Metadata", Object.keys(metadata).length && JSON.stringify(metadata, null, 2)],
    ["Id", image.id],
  ].filter(([, value]) => value);
  const tagOf = (name) => (["Error code", "Metadata", "Id"].includes(name) ? "code" : "bdi");
  redraw(list, facts, () =>
    facts.flatMap(([name, value]) => [el("dt", {}, name), el("dd", {}, el(tagOf(name), {}, value))]),
  );
}

export function showVariants(image, live) {
  const variants = Object.entries(image.variants).sort(([, a], [, b]) => a.width - b.width || a.bytes - b.bytes);
  const presetOf = (name) => name.split(".")[0];
  $("variants-section").hidden = !variants.length;
  redraw($("variants"), [variants, live?.original], () =>
    variants.map(([name, variant]) => {
      const [, lightest] = variants.find(([other]) => presetOf(other) === presetOf(name));
      const link = el(
        "a",
        { href: variant.url, target: "_blank", rel: "noreferrer" },
        el("span", { className: "sample" }, el("img", { alt: "", loading: "lazy", src: lightest.url })),
        el("span", {}, name, el("span", { className: "hint" }, variant.format.toUpperCase())),
      );
      const figures = [pixels(variant), bytes(variant.bytes), live ? saving(variant.bytes, live.original.bytes) : ""];
      return el("tr", {}, el("th", { scope: "row" }, link), ...figures.map((text) => el("td", {}, text)));
    }),
  );
}

export function showVersions(image, versions, { rollBack, block }) {
  const button = (text, ariaLabel, act) => {
    const onclick = () => {
      $("versions").focus({ preventScroll: true }); // The list is about to be redrawn.
      act();
    };
    return el("button", { className: "small", ariaLabel, onclick }, text);
  };
  redraw($("versions"), [image.id, image.live_version, versions, can("admin"), can("review")], () =>
    [...versions].reverse().map((each) => {
      const { version, original, status, error, review } = each;
      // The head's own bytes would make no new version, and bytes that did not decode never will.
      const useful = original.sha256 !== image.original.sha256 && !hasBadBytes(each);
      // A replaced version's URLs go on working for the grace period.
      const lingers = status === "superseded" && version !== image.live_version && each.processed_at && !withheld(each);
      const standing = withheld(each) && status !== "failed" ? review : status;
      const notes = [moment(each.created_at), bytes(original.bytes), !each.retained && "no longer kept"];
      return el(
        "li",
        {},
        el("span", { className: "number" }, `v${version}`),
        el(
          "div",
          { className: "grow" },
          el("bdi", { className: "name", title: nameOf(each) }, nameOf(each)),
          el("p", { className: "hint" }, notes.filter(Boolean).join(" · ")),
          error && el("p", { className: "hint alarming" }, error.detail),
        ),
        version === image.live_version ? badge("processed", "live") : standing !== "superseded" && badge(standing),
        can("review") && each.retained && lingers && button("Block", `Block version ${version}`, () => block(version)),
        can("admin") &&
          each.retained &&
          useful &&
          button("Roll back", `Roll back to version ${version}`, () => rollBack(version)),
      );
    }),
  );
}
