// The box that is dragged over the picture. It works in the picture's pixels, and saves nothing.

import { $ } from "./dom.js";
import { stepOf } from "./nudge.js";

// On the screen. A smaller box would vanish behind its handles, and a shorter drag is a tap.
const LEAST_SIDE = 24;
const LEAST_DRAG = 4;
const [layer, outline] = [$("crop-layer"), $("crop-box")];
const clamp = (value, least, most) => Math.min(most, Math.max(least, value));

let size = null;
let box = null;
let ratio = null;
let drag = null;
let onChange = null;

/** Lay the box round all of a picture. `report` is called with each new box, in whole pixels. */
export function openBox({ width, height }, report) {
  [size, ratio, onChange] = [{ width, height }, null, report];
  layer.hidden = false;
  layer.classList.remove("shaped");
  draw({ x: 0, y: 0, width, height });
  outline.focus({ preventScroll: true });
}

export function closeBox() {
  [layer.hidden, drag] = [true, null];
}

/** Keep the box's width at `to` times its height, or free it with null. It keeps its centre and its longer side. */
export function shapeBox(to) {
  ratio = to;
  layer.classList.toggle("shaped", Boolean(ratio));
  if (!ratio) return;
  const width = Math.min(Math.max(box.width, box.height) * Math.min(1, ratio), size.width, size.height * ratio);
  const height = width / ratio;
  draw(moved({ ...box, width, height }, (box.width - width) / 2, (box.height - height) / 2));
}

const pixelsPerPoint = () => size.width / layer.getBoundingClientRect().width;

function moved(from, across, down) {
  const x = clamp(from.x + across, 0, size.width - from.width);
  const y = clamp(from.y + down, 0, size.height - from.height);
  return { ...from, x, y };
}

/** Pull the sides of a box that `sides` names: -1 for the left or top, 1 for the right or bottom, 0 for neither. */
function pulled(from, [sideX, sideY], across, down) {
  const [left, top] = [sideX < 0, sideY < 0];
  const [fixedX, fixedY] = [from.x + (left ? from.width : 0), from.y + (top ? from.height : 0)];
  const [roomX, roomY] = [left ? fixedX : size.width - fixedX, top ? fixedY : size.height - fixedY];
  const least = Math.max(1, LEAST_SIDE * pixelsPerPoint());
  let width = sideX ? clamp(from.width + sideX * across, least, roomX) : from.width;
  let height = sideY ? clamp(from.height + sideY * down, least, roomY) : from.height;
  if (ratio) {
    width = Math.min(Math.max(width, height * ratio), roomX, roomY * ratio);
    height = width / ratio;
  }
  return { x: fixedX - (left ? width : 0), y: fixedY - (top ? height : 0), width, height };
}

const sidesOf = ({ dataset }) => dataset.sides?.split(" ").map(Number);

function pointOf({ clientX, clientY }) {
  const { left, top, width, height } = layer.getBoundingClientRect();
  const [x, y] = [clamp((clientX - left) / width, 0, 1), clamp((clientY - top) / height, 0, 1)];
  return { x: x * size.width, y: y * size.height };
}

layer.onpointerdown = (event) => {
  if (event.button || !event.isPrimary) return;
  event.preventDefault();
  layer.setPointerCapture(event.pointerId);
  // A box round the whole picture has nowhere to move, so a drag inside it begins a new one.
  const moves = event.target === outline && !layer.classList.contains("all");
  drag = { id: event.pointerId, start: pointOf(event), from: box, sides: sidesOf(event.target), moves };
  outline.focus({ preventScroll: true });
};

layer.onpointermove = (event) => {
  if (event.pointerId !== drag?.id) return;
  const [{ start, from, sides, moves }, { x, y }] = [drag, pointOf(event)];
  const [across, down] = [x - start.x, y - start.y];
  drag.begun ||= Math.hypot(across, down) >= LEAST_DRAG * pixelsPerPoint();
  if (!drag.begun) return;
  if (moves) return draw(moved(from, across, down));
  if (sides) return draw(pulled(from, sides, across, down));
  const towards = [across < 0 || start.x === size.width ? -1 : 1, down < 0 || start.y === size.height ? -1 : 1];
  draw(pulled({ ...start, width: 0, height: 0 }, towards, across, down));
};

layer.onpointerup = layer.onpointercancel = ({ pointerId }) => {
  if (pointerId === drag?.id) drag = null;
};

layer.onkeydown = (event) => {
  const step = stepOf(event);
  if (!step) return;
  const sides = sidesOf(event.target);
  let [across, down] = [step[0] * size.width, step[1] * size.height];
  // With a fixed shape, one arrow has to move both of a corner's sides, or the box could never shrink.
  if (sides && ratio) {
    const slope = (sides[0] * sides[1]) / ratio;
    [across, down] = across ? [across, across * slope] : [down / slope, down];
  }
  draw(sides ? pulled(box, sides, across, down) : moved(box, across, down));
  event.target.scrollIntoView({ block: "nearest", inline: "nearest" });
};

function draw(to) {
  box = to;
  const [width, height] = [box.width, box.height].map((side) => Math.max(1, Math.round(side)));
  const { x, y } = moved({ x: Math.round(box.x), y: Math.round(box.y), width, height }, 0, 0);
  const shares = { x: x / size.width, y: y / size.height, width: width / size.width, height: height / size.height };
  for (const [name, share] of Object.entries(shares)) layer.style.setProperty(`--${name}`, `${100 * share}%`);
  const all = width === size.width && height === size.height;
  layer.classList.toggle("all", all);
  onChange({ x, y, width, height }, all);
}
