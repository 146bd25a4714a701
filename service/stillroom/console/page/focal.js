// The ring that sets the open image's focal point.

import { attempt, write } from "./changes.js";
import { $, setText } from "./dom.js";
import { share } from "./format.js";
import { dismiss } from "./notices.js";
import { stepOf } from "./nudge.js";
import { can } from "./session.js";

const CENTRE = { x: 0.5, y: 0.5 };
// Each save renders crops, so a run of key presses is saved once.
const KEY_PAUSE_MS = 500;
const [frame, marker] = [$("frame"), $("marker")];

let image = null;
let point = null;
let automatic = null;
let timer = null;
let saving = 0;

/** `shown` is the version that is on show as it is served. A point on any other picture would land somewhere else. */
export function showFocal(found, shown) {
  const movable = can("edit") && shown?.version === found.live_version;
  marker.hidden = $("focal-row").hidden = !movable;
  automatic = shown?.auto_focal;
  if (movable && (found.id !== image?.id || (!timer && !saving))) draw(shown.focal);
  image = found;
}

/** Call before another image opens, so that a move still waiting is saved to the right one. */
export function flushFocal() {
  if (timer) save();
}

/** Call before a turn or a crop, after which a move that is waiting or has failed would name another spot. */
export function settleFocal() {
  flushFocal();
  dismiss(`${image.id}/focal`);
}

frame.onclick = ({ clientX, clientY }) => {
  if (marker.hidden) return;
  const { left, top, width, height } = frame.getBoundingClientRect();
  move({ x: (clientX - left) / width, y: (clientY - top) / height }, 0);
  marker.focus({ preventScroll: true });
};

marker.onkeydown = (event) => {
  const step = stepOf(event);
  if (!step) return;
  const { x, y } = point ?? automatic ?? CENTRE;
  move({ x: x + step[0], y: y + step[1] }, KEY_PAUSE_MS);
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
  await attempt(moved, "save the focal point of", () => write("PATCH", moved, "", { json }), { kind: "focal" });
  saving -= 1;
}

function draw(to) {
  point = to;
  const { x, y } = point ?? automatic ?? CENTRE;
  marker.classList.toggle("automatic", !point);
  Object.assign(marker.style, { left: `${100 * x}%`, top: `${100 * y}%` });
  $("focal-reset").disabled = !point;
  const where = `${share(x)} across, ${share(y)} down`;
  setText($("focal-text"), `Focal point: ${point ? where : automatic ? `automatic, ${where}` : "automatic"}`);
}
