// The versions before the head that an open image has to show. Each is the image as that version describes it.

import { can, pathOf, read } from "./session.js";

let last = {}; // Where the search behind one head ended, so that a refresh need not repeat it.

/** Resolve with the live version, or with null if there is none or the key cannot see it. */
export async function liveOf(image, signal) {
  if (image.live_version === image.version) return image;
  const mayAsk = can("read") && (can("originals") || can("review"));
  const live = image.live_version && mayAsk && (await readVersion(image, image.live_version, signal));
  return live && live.live_version === live.version ? live : null;
}

/** A failed head has no picture. Resolve with the blocked version that was served before it, or with null. */
export async function blockedBehind(image, signal) {
  if (!can("review") || image.status !== "failed" || image.live_version !== null) return null;
  const head = `${image.id}/${image.version}`;
  if (last.head !== head) last = { head, version: image.version - 1 };
  for (const search = last; search.version > 0; search.version--) {
    const earlier = await readVersion(image, search.version, signal);
    if (earlier && earlier.status !== "superseded") return earlier.review === "blocked" ? earlier : null;
  }
  return null;
}

function readVersion({ id }, version, signal) {
  return read(pathOf(id), { query: { version }, signal }).catch((error) => {
    if (![404, 410].includes(error.status)) throw error;
  });
}
