// What an image's fields, or an error, mean for the page.

/** A processed image is at work again after an edit or a new focal point, unless that has failed. */
export function unfinished({ status, progress, error }) {
  return !error && (status !== "processed" || progress.done < progress.total);
}

export const withheld = ({ review }) => ["held", "blocked"].includes(review);

/** Whether the version's bytes are at fault, so that trying them again is of no use. */
export const hasBadBytes = ({ error }) => ["undecodable", "image_too_large"].includes(error?.code);

/** Whether the same request may well succeed later. */
export const mayPass = ({ code, status }) =>
  ["network_error", "unexpected_response"].includes(code) || [401, 408, 423, 429].includes(status) || status >= 500;

/** Return the kind and the text of an image's badge. */
export function stateOf(image) {
  const { status, progress, error, review } = image;
  const count = `${progress.done}/${progress.total}`;
  if (status === "processing") return [status, `processing ${count}`];
  if (status !== "processed") return [status, status];
  if (withheld(image)) return [review, review];
  if (error) return ["failed", "incomplete"];
  return unfinished(image) ? ["processing", `updating ${count}`] : [status, status];
}
