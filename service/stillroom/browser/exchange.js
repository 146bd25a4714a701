// One HTTP request, and its answer.

import { jsonOf } from "./errors.js";

// Longer than the service ever holds an answer back, so silence means a dead connection.
const SILENCE_MS = 60_000;

// XMLHttpRequest, because fetch reports no progress while it sends.
// With `awaitsAnswer`, an abort does not cut off a request that has been sent in full.
export function exchangeByXhr(method, url, { headers, body, responseType, signal, onSent, awaitsAnswer }) {
  return new Promise((resolve) => {
    const xhr = new XMLHttpRequest();
    let sentInFull = !body;
    const abort = () => (awaitsAnswer && sentInFull) || xhr.abort();
    let watchdog;
    const heard = () => {
      clearTimeout(watchdog);
      watchdog = setTimeout(() => xhr.abort(), SILENCE_MS);
    };
    xhr.open(method, url);
    xhr.responseType = responseType;
    for (const [name, value] of Object.entries(headers)) xhr.setRequestHeader(name, value);
    xhr.onprogress = heard;
    xhr.upload.onprogress = ({ loaded, total }) => {
      heard();
      sentInFull = loaded === total;
      if (total) onSent?.(loaded / total);
    };
    xhr.onloadend = () => {
      clearTimeout(watchdog);
      signal?.removeEventListener("abort", abort);
      // Asking by name for a header that CORS hides would log an error.
      const header = (name) => xhr.getAllResponseHeaders().match(new RegExp(`^${name}: (.*)`, "im"))?.[1] ?? null;
      resolve({ status: xhr.status, body: xhr.response, header });
    };
    onSent?.(0);
    signal?.throwIfAborted();
    signal?.addEventListener("abort", abort);
    heard();
    xhr.send(body);
  });
}

// For Node and service workers, which have no XMLHttpRequest.
export async function exchangeByFetch(method, url, { headers, body, responseType, signal, onSent, awaitsAnswer }) {
  onSent?.(0);
  signal?.throwIfAborted();
  // Made apart from the sending, so that a malformed header is not taken for a network failure.
  const message = new Request(url, { method, headers, body });
  const answer = await fetch(message, { signal: awaitsAnswer ? null : signal })
    .then(async (response) => ({ response, blob: await response.blob() }))
    .catch(() => null);
  if (!answer) return { status: 0 };
  const { response, blob } = answer;
  if (response.ok) onSent?.(1);
  const content = responseType === "blob" ? blob : await jsonOf(blob);
  return { status: response.status, body: content, header: (name) => response.headers.get(name) };
}
