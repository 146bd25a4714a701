// Changing images. A failure is reported even if its image has been closed since.

import { newKey, upload } from "../stillroom.js";
import { $ } from "./dom.js";
import { nameOf } from "./format.js";
import { dismiss, report } from "./notices.js";
import { place } from "./place.js";
import { restart } from "./pulse.js";
import { call, newToken, pathOf } from "./session.js";
import { mayPass } from "./states.js";

let last = Promise.resolve();
let unsent = 0;
const replacing = new Map(); // How much of each image's replacement is sent.

/**
 * Do `work`, and resolve with whether it succeeded. `verb` fits the sentence "Could not … the image".
 * The next attempt of the same `kind` takes a failure's notice away. `explain` may give an error other words.
 */
export async function attempt(image, verb, work, { kind = verb, explain = (error) => error.message } = {}) {
  const topic = `${image.id}/${kind}`;
  dismiss(topic);
  try {
    await work();
    return true;
  } catch (error) {
    const again = mayPass(error) && (() => attempt(image, verb, work, { kind, explain }));
    const imageId = place().image !== image.id && error.status !== 404 && image.id;
    report(topic, `Could not ${verb} “${nameOf(image)}”.`, { cause: explain(error), again, imageId });
    return false;
  } finally {
    restart();
  }
}

/** Writes go out one at a time, so the last one asked for is the one that holds. */
export function write(method, image, subpath, options) {
  const sent = last.then(() => call(method, pathOf(image.id) + subpath, options));
  unsent += 1;
  last = Promise.allSettled([sent]).then(() => (unsent -= 1));
  return sent;
}

export function replace(image, file) {
  const { id, version } = image;
  const onProgress = ({ phase, fraction }) => phase !== "processing" && noteProgress(id, fraction);
  const onArrival = () => {
    noteProgress(id, null);
    restart();
  };
  // With `ifVersion`, a picture that somebody else has just put there is not overwritten unseen.
  const options = { replace: id, ifVersion: version, key: newKey(), retries: 3, onProgress, onArrival };
  return attempt(image, "replace", async () => {
    noteProgress(id, 0);
    try {
      const found = await upload(file, { ...options, token: newToken() });
      if (found.version === version) throw new Error("That is the file that it already has.");
    } catch (error) {
      // Once the file has arrived, only its own failure undoes the replacement. An open image shows that itself.
      if (!error.image || (error.image.status === "failed" && place().image !== id)) throw error;
    } finally {
      noteProgress(id, null);
    }
  });
}

function noteProgress(id, fraction) {
  if (fraction === null) replacing.delete(id);
  else replacing.set(id, fraction);
  showProgress();
}

function showProgress() {
  const fraction = replacing.get(place().image);
  Object.assign($("replace-progress"), { hidden: fraction === undefined, value: fraction ?? 0 });
}

addEventListener("hashchange", showProgress);
addEventListener("beforeunload", (event) => {
  if (unsent || replacing.size) event.preventDefault();
});
