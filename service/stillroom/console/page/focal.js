// The ring that sets the open image's focal point.

import { attempt, write } from "./changes.js";
import { $, setText } from "./dom.js";
import { can } from "./session.js";

const CENTRE = { x: 0.5, y: 0.5 };
const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
// Each save renders crops, so a run of key presses is saved once.
const KEY_PAUSE_MS = 500;
const [frame, marker] = [$("frame"), $("marker")];

let image = null;
let point = null;
let timer = null;
let saving = 0;

/** `shown` is the version whose whole picture is on show. A point on a crop would not be that point of the original. */
export function showFocal(found, shown) {
  const movable = can("edit") && shown?.version === found.live_version;
  marker.hidden = $("focal-row").hidden = !movable;
  if (movable && (found.id !== image?.id || (!timer && !saving))) draw(shown.focal);
  image = found;
}

/** Call before another image opens, so that a move still waiting is saved to the right one. */
export function flushFocal() {
  if (timer) save();
}

frame.onclick = ({ clientX, clientY }) => {
  if (marker.hidden) return;
  const { left, top, width, height } = frame.getBoundingClientRect();
  move({ x: (clientX - left) / width, y: (clientY - top) / height }, 0);
  marker.focus({ preventScroll: true });
};

marker.onkeydown = (event) => {
  if (!(event.key in STEPS) || event.altKey || event.metaKey) return;
  event.preventDefault();
  const [across, down] = STEPS[event.key].map((step) => step * (event.shiftKey ? 0.01 : 0.05));
  const { x, y } = point ?? CENTRE;
  move({ x: x + across, y: y + down }, KEY_PAUSE_MS);
  marker.scrollIntoView({ block: "nearest", inline: "nearest" });
};

$("focal-reset").onclick = () => {
  marker.focus({ preventScroll: true });
  move(null, 0);
};

function move(to, pause) {
  const fraction = (value) => Math.round(1000 * Math.min(1, Math.max(0, value))) / 1000;
  draw(to && { x: fraction(to.x), y: fraction(to.y) });
  clearTimeout(timer);
  timer = setTimeout(save, pause);
}

async function save() {
  const [moved, json] = [image, { focal: point }];
  clearTimeout(timer);
  timer = null;
  saving += 1;
  await attempt(moved, "save the focal point of", () => write("PATCH", moved, "", { json }));
  saving -= 1;
}

function draw(to) {
  point = to;
  const { x, y } = point ?? CENTRE;
  Object.assign(marker.style, { left: `${100 * x}%`, top: `${100 * y}%` });
  $("focal-reset").disabled = !point;
  const where = point ? `${Math.round(100 * x)}% across, ${Math.round(100 * y)}% down` : "the centre";
  setText($("focal-text"), `Focal point: ${where}`);
}
