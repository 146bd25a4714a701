// The arithmetic of edits. An edit is {rotate, crop}: a clockwise turn, then a box in fractions of the turned picture.

import { sameShape } from "../stillroom.js";

const ALL = { x: 0, y: 0, width: 1, height: 1 };
// Fractions that have been through a turn or the service differ in their last digits.
const SLACK = 1e-4;
// An SVG's own size can be as coarse as 24 × 24, and it is drawn at any size.
const DRAWING_SIDE = 2000;

// So that turning back gives the same digits, and with them the files that the service already has.
const tidy = (fraction) => Math.max(0, Number(fraction.toFixed(9)));

export const UNEDITED = { rotate: 0, crop: null };
export const editOf = ({ rotate, crop }) => ({ rotate: rotate ?? 0, crop: crop ?? null });
export const isEdited = ({ rotate, crop }) => Boolean(rotate || crop);
export const isDrawing = ({ original }) => original.mime_type === "image/svg+xml";

export function sameEdit(a, b) {
  const [one, other] = [a.crop ?? ALL, b.crop ?? ALL];
  return a.rotate === b.rotate && Object.keys(ALL).every((name) => Math.abs(one[name] - other[name]) < SLACK);
}

/** Return the edit that shows the same part of the picture, turned further by `degrees`. */
export function turned({ rotate, crop }, degrees) {
  for (let left = (degrees + 360) % 360; crop && left; left -= 90) {
    crop = { x: tidy(1 - crop.y - crop.height), y: crop.x, width: crop.height, height: crop.width };
  }
  return { rotate: (rotate + degrees + 360) % 360, crop };
}

/** Return the edit that makes a picture with the edit `had` into one with `wanted`, or null if too much is cut off. */
export function between(had, wanted) {
  const rotate = (wanted.rotate - had.rotate + 360) % 360;
  const [outer, inner] = [turned(had, rotate).crop ?? ALL, wanted.crop ?? ALL];
  const [x, y] = [inner.x - outer.x, inner.y - outer.y];
  if (Math.min(x, y, outer.width - x - inner.width, outer.height - y - inner.height) < -SLACK) return null;
  const [width, height] = [inner.width / outer.width, inner.height / outer.height];
  return { rotate, crop: { x: x / outer.width, y: y / outer.height, width, height } };
}

function turnedSize(version, rotate) {
  const { width, height } = version.original;
  const scale = isDrawing(version) ? DRAWING_SIDE / Math.max(width, height) : 1;
  return (rotate % 180 ? [height, width] : [width, height]).map((side) => Math.round(side * scale));
}

/** Return what an edit leaves of a version, in pixels of the turned picture, rounded as the service rounds them. */
export function pixelsOf(version, { rotate, crop } = editOf(version)) {
  const [across, down] = turnedSize(version, rotate);
  const span = (start, length, side) => {
    const count = Math.min(side, Math.max(1, Math.round(length * side)));
    return [Math.min(side - count, Math.round(start * side)), count];
  };
  const box = crop ?? ALL;
  const [[x, width], [y, height]] = [span(box.x, box.width, across), span(box.y, box.height, down)];
  return { x, y, width, height };
}

/** Whether a file has the shape of what an edit leaves of a version. */
export function hasShapeOf(file, version, edit) {
  if (sameShape(file, pixelsOf(version, edit))) return true;
  // An SVG that is 10.4 wide is stated as 10, and its files keep the true shape.
  const crop = edit.crop ?? ALL;
  const sides = [file.width / crop.width, file.height / crop.height];
  const [width, height] = edit.rotate % 180 ? sides.reverse() : sides;
  return isDrawing(version) && sameShape({ width, height }, version.original);
}

/** Return the edit that crops a version further, to a `box` in pixels of the picture as it is served. */
export function croppedTo(version, box) {
  const { rotate } = editOf(version);
  const [[across, down], { x, y }] = [turnedSize(version, rotate), pixelsOf(version)];
  const [width, height] = [tidy(box.width / across), tidy(box.height / down)];
  return { rotate, crop: { x: tidy((x + box.x) / across), y: tidy((y + box.y) / down), width, height } };
}
