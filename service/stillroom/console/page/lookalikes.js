// The images that look like the one on show, nearest first.

import { go } from "./place.js";
import { can, pathOf, read } from "./session.js";
import { Tiles } from "./tiles.js";

// The search costs more than a poll, and its answer seldom changes.
const FRESH_MS = 20_000;

export class LookAlikes {
  #subject = null;
  #staleAt = 0;

  constructor(section) {
    this.section = section;
    this.tiles = new Tiles(section.querySelector("ul"), (image) => go({ image }));
    // Whatever was open may have been one of these, and have been changed.
    addEventListener("hashchange", () => (this.#staleAt = 0));
  }

  /** Drop what was found for another picture. */
  follow(image) {
    const subject = `${image.id}/${image.version}/${image.status}`;
    if (subject === this.#subject) return;
    [this.#subject, this.#staleAt] = [subject, 0];
    this.#show([]);
  }

  async refresh(image, signal) {
    this.follow(image);
    if (!can("read") || Date.now() < this.#staleAt) return;
    const subject = this.#subject;
    const { items } = await read(`${pathOf(image.id)}/similar`, { signal }).catch((error) => {
      if (error.status !== 404) throw error;
      return { items: [] }; // It has just been deleted, which the next poll will show.
    });
    if (subject !== this.#subject) return;
    this.#staleAt = Date.now() + FRESH_MS;
    this.#show(items);
  }

  #show(images) {
    this.section.hidden = !images.length;
    this.tiles.show(images);
  }
}
