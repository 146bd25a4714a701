// Arrow keys on the picture.

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** Take an arrow key, and return how far it moves across and down, in fractions of the picture. Leave any other key. */
export function stepOf(event) {
  if (!(event.key in ARROWS) || event.altKey || event.metaKey) return null;
  event.preventDefault();
  return ARROWS[event.key].map((step) => step * (event.shiftKey ? 0.01 : 0.05));
}
