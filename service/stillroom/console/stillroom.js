// Stillroom's browser module. It is one file so that it can be copied into an application.

const SERVICE = new URL(".", import.meta.url);
const RETRIES = 8; // With the backoff below, about a minute of trying.
const FIRST_DELAY_MS = 500;
const LONGEST_DELAY_MS = 20_000;
// Longer than the service ever holds an answer back, so silence means a dead connection.
const SILENCE_MS = 60_000;
// Short, so that one slow image does not keep its turn from the others.
const POLL_SECONDS = 5;

/** A refusal, a failed image or a service out of reach. Branch on `code`, and show `detail`. */
export class StillroomError extends Error {
  constructor({ code, detail, status = null, limit = null, image = null, requestId = null }) {
    super(detail);
    Object.assign(this, { name: "StillroomError", code, detail, status, limit, image, requestId });
  }
}

/** Upload a File or Blob, and resolve with the image once it is processed. */
export async function upload(file, options = {}) {
  if (!(file instanceof Blob)) throw new TypeError("upload() takes a File or a Blob.");
  const { replace, wait = true, key = newKey(), onProgress = () => {} } = options;
  const link = new Link(options);
  const report = (phase, facts) =>
    onProgress({ phase, loaded: file.size, total: file.size, fraction: 1, image: null, ...facts });
  const sent = (phase, fraction, facts) =>
    report(phase, { loaded: Math.round(fraction * file.size), fraction, ...facts });

  const path = replace ? `v1/images/${encodeURIComponent(replace.id ?? replace)}/original` : "v1/images";
  let image = await link.call(replace ? "PUT" : "POST", path, {
    key,
    // In the query, the service can refuse these before the file is sent.
    query: {
      owner: options.owner,
      collection: options.collection,
      source_id: options.sourceId,
      on_match: options.onMatch,
      if_version: options.ifVersion,
      priority: options.priority,
    },
    body: form(file, options),
    turn: sendingTurn,
    onSent: (fraction) => sent("uploading", fraction),
    onRetry: async (error) => {
      await checkReadable(file);
      sent("retrying", 0, { error });
    },
  });

  const { id, version } = image;
  // If a later upload overtakes this one, that one's outcome is what there is to show.
  while (wait && image.status !== "processed" && image.live_version !== version) {
    if (image.status === "failed") break;
    report("processing", { image });
    const asked = performance.now();
    image = await link.call("GET", `v1/images/${id}`, { query: { wait: POLL_SECONDS }, turn: pollingTurn });
    // A service that is stopping answers at once.
    if (["pending", "processing"].includes(image.status)) {
      await sleep(asked + 1000 - performance.now(), link.signal);
    }
  }
  if (image.status === "failed" && image.live_version !== version) {
    throw new StillroomError({ ...image.error, image });
  }
  return image;
}

/** Make any other call, with the same credentials, retries and errors. Resolves with the JSON answer. */
export async function request(method, path, options = {}) {
  const { query, json, responseType, key = method === "POST" ? newKey() : undefined } = options;
  const body = json && new Blob([JSON.stringify(json)], { type: "application/json" });
  return new Link(options).call(method, path, { query, body, key, responseType });
}

/** Return a `<picture>` of an image's live version, or null while it has none. */
export function picture(image, options = {}) {
  const { preset, sizes, alt = image.alt ?? "", loading = "lazy", placeholder = true } = options;
  const variants = Object.entries(image.variants)
    .map(([name, variant]) => ({ ...variant, preset: name.split(".")[0] }))
    .sort((a, b) => a.width * a.height - b.width * b.height);
  if (!variants.length) return null;
  const offered = variants.filter((variant) => !preset || variant.preset === preset);
  if (!offered.length) {
    throw new RangeError(`This image has no preset "${preset}", only ${Object.keys(image.srcset).join(", ")}.`);
  }
  const largest = offered.at(-1);
  // A srcset holds one picture at several sizes, so a preset of another shape stays out.
  const alike = offered.filter((variant) => variant.preset === largest.preset || sameShape(variant, largest));

  const element = document.createElement("picture");
  const types = Object.keys(image.srcset[largest.preset]);
  for (const type of types) {
    const ofType = alike.filter((variant) => `image/${variant.format}` === type);
    const byWidth = new Map(ofType.map((variant) => [variant.width, variant.url]));
    const last = type === types.at(-1);
    const node = element.appendChild(document.createElement(last ? "img" : "source"));
    const { width, height, url } = ofType.at(-1);
    // Some browsers start to fetch on seeing a URL, so the attributes that steer them come first.
    const attributes = {
      ...(last ? { alt, width, height, loading, decoding: "async" } : { type }),
      sizes: sizes ?? `(max-width: ${width}px) 100vw, ${width}px`,
      srcset: [...byWidth].map(([width, url]) => `${url} ${width}w`).join(", "),
      ...(last && { src: url }),
    };
    for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  }
  if (placeholder && image.placeholder) showUntilLoaded(element.lastChild, image.placeholder);
  return element;
}

/** Whether two sizes have one aspect ratio, but for rounding to whole pixels. */
export function sameShape(a, b) {
  return Math.abs(a.width * b.height - a.height * b.width) <= Math.max(a.width, a.height, b.width, b.height);
}

/** Return a new Idempotency-Key. */
export function newKey() {
  // crypto.randomUUID exists only on https pages and localhost.
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

function showUntilLoaded(img, { color, data_url }) {
  img.style.background = `${color} url("${data_url}") center / cover no-repeat`;
  // Left in place, it would show through a transparent picture.
  img.addEventListener("load", () => img.style.removeProperty("background"), { once: true });
}

function form(file, { alt, filename = file.name, metadata, focal }) {
  const body = new FormData();
  const json = (value) => value && JSON.stringify(value);
  for (const [name, text] of Object.entries({ alt, filename, metadata: json(metadata), focal: json(focal) })) {
    // As a string, its line breaks would be rewritten.
    if (text) body.append(name, new Blob([text]));
  }
  body.append("file", file, "");
  return body;
}

// A file that was moved or edited after it was picked looks like a network failure.
async function checkReadable(file) {
  try {
    await file.slice(0, 1).arrayBuffer();
  } catch {
    throw new StillroomError({ code: "file_unreadable", detail: "The file cannot be read. Choose it again." });
  }
}

/** The way to the service for one operation: its address, its credential and its patience. */
class Link {
  constructor({ token, baseUrl = SERVICE, signal, retries = RETRIES }) {
    if (!token) throw new TypeError("Give a token: a string, or a function that returns one.");
    const base = new URL(`${baseUrl}`.replace(/\/?$/, "/"), location.href);
    Object.assign(this, { token, base, signal, retries });
  }

  async call(method, path, { query = {}, turn = (work) => work(), onRetry, ...message }) {
    const url = new URL(`./${path.replace(/^\/+/, "")}`, this.base);
    for (const [name, values] of Object.entries(query)) {
      for (const value of [values].flat()) if (value != null && value !== "") url.searchParams.append(name, value);
    }
    // Being asked to slow down is no failure. The turn is kept meanwhile, so the files behind this one wait too.
    const attempt = async () => {
      while (true) {
        const answer = await exchange(method, url, await this.#credential(), this.signal, message);
        if (answer.error?.code !== "rate_limited" || !this.retries) return answer;
        await onRetry?.(answer.error);
        await sleep(Math.max(answer.retryAfter, FIRST_DELAY_MS) * (1 + Math.random() / 2), this.signal);
      }
    };
    let failures = 0;
    let refreshed = false;
    while (true) {
      const { status, body, error, retryAfter } = await unlessAborted(turn(attempt), this.signal);
      if (!error) return body;
      // The attempt whose answer was lost has deleted it.
      if (method === "DELETE" && status === 404 && failures) return null;
      if (status === 401 && typeof this.token === "function" && !refreshed) {
        await unlessAborted(this.#credential({ refresh: true }), this.signal);
        refreshed = true;
        continue;
      }
      const passing = [0, 408, 429].includes(status) || status >= 500;
      if (!passing || failures >= this.retries) throw error;
      refreshed = false;
      await onRetry?.(error);
      // Jitter keeps the browsers that met one outage from coming back together.
      const backoff = Math.min(LONGEST_DELAY_MS, FIRST_DELAY_MS * 2 ** failures++);
      await sleep(retryAfter + (backoff * (1 + Math.random())) / 2, this.signal);
    }
  }

  async #credential({ refresh = false } = {}) {
    this.signal?.throwIfAborted();
    const { token } = this;
    if (refresh || !this.current) this.current = typeof token === "function" ? await token({ refresh }) : token;
    return this.current;
  }
}

// XMLHttpRequest, because fetch reports no progress while it sends.
function exchange(method, url, credential, signal, { key, body, onSent, responseType = "json" }) {
  return new Promise((resolve) => {
    signal?.throwIfAborted();
    const xhr = new XMLHttpRequest();
    const abort = () => xhr.abort();
    let watchdog;
    const heard = () => {
      clearTimeout(watchdog);
      watchdog = setTimeout(abort, SILENCE_MS);
    };
    xhr.open(method, url);
    xhr.responseType = responseType;
    xhr.setRequestHeader("Authorization", `Bearer ${credential}`);
    if (key) xhr.setRequestHeader("Idempotency-Key", key);
    xhr.onprogress = heard;
    xhr.upload.onprogress = ({ loaded, total }) => {
      heard();
      if (total) onSent?.(loaded / total);
    };
    xhr.onloadend = () => {
      clearTimeout(watchdog);
      signal?.removeEventListener("abort", abort);
      resolve(outcome(xhr, url));
    };
    onSent?.(0);
    signal?.throwIfAborted();
    signal?.addEventListener("abort", abort);
    heard();
    xhr.send(body);
  });
}

async function outcome(xhr, url) {
  const { status, response } = xhr;
  if (status === 204 || (status >= 200 && status < 300 && response !== null)) return { status, body: response };
  let problem = response instanceof Blob ? await new Response(response).json().catch(() => null) : response;
  if (!status) {
    // A browser does not tell a script which of the two it was.
    const cors = url.origin === location.origin ? "" : `, or does not allow requests from ${location.origin}`;
    problem = { code: "network_error", detail: `${url.origin} cannot be reached${cors}.` };
  } else if (typeof problem?.code !== "string") {
    const detail = `Something other than Stillroom, such as a proxy, answered with status ${status}.`;
    problem = { code: status === 413 ? "too_large" : "unexpected_response", detail };
  }
  // Asking by name for a header that CORS hides would log an error.
  const header = (name) => xhr.getAllResponseHeaders().match(new RegExp(`^${name}: (.*)`, "im"))?.[1] ?? null;
  const after = header("retry-after") ?? "0";
  const retryAfter = Math.max(0, (/^\d+$/.test(after) ? after * 1000 : Date.parse(after) - Date.now()) || 0);
  const error = new StillroomError({ ...problem, status: status || null, requestId: header("x-request-id") });
  return { status, error, retryAfter };
}

// A browser opens six connections to a host. These leave one for the page, however many files are picked.
const sendingTurn = turns(3);
const pollingTurn = turns(2);

function turns(free) {
  const waiting = [];
  return async (work) => {
    if (free) free -= 1;
    else await new Promise((resume) => waiting.push(resume));
    try {
      return await work();
    } finally {
      if (waiting.length) waiting.shift()();
      else free += 1;
    }
  };
}

function sleep(milliseconds, signal) {
  return unlessAborted(new Promise((resolve) => setTimeout(resolve, milliseconds)), signal);
}

function unlessAborted(promise, signal) {
  return new Promise((resolve, reject) => {
    const abort = () => reject(signal.reason);
    if (signal?.aborted) abort();
    signal?.addEventListener("abort", abort);
    promise.then(resolve, reject).finally(() => signal?.removeEventListener("abort", abort));
  });
}
