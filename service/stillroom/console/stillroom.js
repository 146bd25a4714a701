// Stillroom's browser module. It is one file so that it can be copied into an application.

const MODULE_URL = import.meta.url; // A CommonJS bundle has none.
const RETRIES = 8; // With the backoff below, about a minute of trying.
const FIRST_DELAY_MS = 500;
const LONGEST_DELAY_MS = 20_000;
// Longer than the service ever holds an answer back, so silence means a dead connection.
const SILENCE_MS = 60_000;
// Short, so that one slow image does not keep its turn from the others.
const POLL_SECONDS = 5;
// Up to this size, sending a file again costs less than the further requests of a resumable upload.
const PLAIN_BYTES = 2_000_000;
// A browser reads no answer until it has sent the request, so a file that is no image is found out by a small one.
const FIRST_PIECE_BYTES = 256_000;
// A broken request can cost its whole length: a proxy may pass on none of it, and a browser may silently repeat it.
// So pieces start at the size that takes most photos whole, and shrink at each failure.
const LARGEST_PIECE_BYTES = 4_000_000;
const SMALLEST_PIECE_BYTES = 250_000;
// Common proxies refuse a request whose headers pass 8 kB in all.
const LONGEST_HEADER = 4096;
const TUS = { "Tus-Resumable": "1.0.0" };

/** A refusal, a failed image or a service out of reach. Branch on `code`, and show `detail`. */
export class StillroomError extends Error {
  constructor({ code, detail, hint = null, status = null, limit = null, image = null, requestId = null }) {
    super(detail);
    Object.assign(this, { name: "StillroomError", code, detail, hint, status, limit, image, requestId });
  }
}

/** Upload a File or Blob, and resolve with the image once it is processed. */
export async function upload(file, options = {}) {
  if (!(file instanceof Blob)) throw new TypeError("upload() takes a File or a Blob.");
  return unlessAborted(new Upload(file, options).outcome, options.signal);
}

/** Make any other call, with the same credentials, retries and errors. Resolves with the JSON answer. */
export async function request(method, path, options = {}) {
  const { query, json, responseType, key = method === "POST" ? newKey() : undefined } = options;
  const body = json && new Blob([JSON.stringify(json)], { type: "application/json" });
  const link = new Link(options);
  const answer = await link.call(method, path, { query, body, key, responseType });
  for (const image of answer?.items ?? [answer]) if (image?.variants) sources.set(image, link);
  return answer;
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
  // A private image's URLs expire, so it cannot wait until it is scrolled to.
  const expires = /[?&]signature=/.test(largest.url);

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
      ...(last ? { alt, width, height, loading: expires ? "eager" : loading, decoding: "async" } : { type }),
      sizes: sizes ?? `(max-width: ${width}px) 100vw, ${width}px`,
      srcset: [...byWidth].map(([width, url]) => `${url} ${width}w`).join(", "),
      ...(last && { src: url }),
    };
    for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  }
  if (placeholder && image.placeholder) showUntilLoaded(element.lastChild, image.placeholder);
  if (expires) outlastUrls(element, image);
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

// Pictures

// The link that each image came through, by which its URLs can be signed again.
const sources = new WeakMap();

function showUntilLoaded(img, { color, data_url }) {
  img.style.background = `${color} url("${data_url}") center / cover no-repeat`;
  // Left in place, it would show through a transparent picture.
  img.addEventListener("load", () => img.style.removeProperty("background"), { once: true });
}

function outlastUrls(element, image) {
  const img = element.lastChild;
  // With one URL left, which has loaded, a resize cannot choose another that has expired.
  const keepLoaded = () => {
    img.src = img.currentSrc;
    img.removeAttribute("srcset");
    for (const source of element.querySelectorAll("source")) source.remove();
  };
  const renew = async () => {
    const link = sources.get(image)?.with({ signal: null, waitsOffline: true });
    const renewed = await link?.call("GET", `v1/images/${image.id}`).catch(() => null);
    if (!renewed) return;
    const urls = new Map(Object.entries(image.variants).map(([name, { url }]) => [url, renewed.variants[name]?.url]));
    for (const node of element.children) {
      for (const name of ["srcset", "src"]) {
        if (node[name]) node[name] = node[name].replace(/\S+/g, (word) => urls.get(word) ?? word);
      }
    }
  };
  img.addEventListener("load", keepLoaded, { once: true });
  img.addEventListener("error", renew, { once: true });
}

// Uploads

// Uploads that would become the same image, by that image's name. Kept until no upload is running.
const contests = new Map();
// Resumable uploads that are being given up. Each holds one of its token's files until then.
const withdrawals = new Set();
let started = 0;
let running = 0;

/** One call of `upload`. After an abort it still runs until it has left nothing half done. */
class Upload {
  number = started++;
  image = null; // The latest that is known, once the service has a file.
  sentVersion = null; // The version that its own file became.
  lost = false; // Whether it ended with nothing to show.

  constructor(file, { wait = true, ...options }) {
    const link = new Link(options).with({ waitsOffline: true });
    // Once the service has the file, an outage is no reason to give up, unless the caller has set a limit.
    const waitingLink = link.with({ retries: options.retries ?? Infinity });
    Object.assign(this, { file, wait, options, link, waitingLink, key: options.key ?? newKey() });
    this.outcome = this.#run();
  }

  async #run() {
    running += 1;
    try {
      await this.#prepare();
      while (true) {
        this.image = await (this.contest ? this.#sendUnlessOvertaken() : this.#send());
        const { version } = this.image;
        if (this.wait) await this.#waitUntilProcessed();
        if (this.image.status !== "failed" || this.image.live_version === version) break;
        const damaged = this.#laterSenderOf(this.image.version);
        if (!damaged) throw new StillroomError({ ...this.image.error, image: this.image });
        // A later pick took this one's place and then failed, so this one becomes a version again.
        damaged.lost = true;
        Object.assign(this, { image: null, key: newKey() });
      }
      sources.set(this.image, this.link);
      return this.image;
    } catch (error) {
      this.lost = !this.image || this.image.status === "failed";
      throw error;
    } finally {
      if (!--running) contests.clear();
    }
  }

  /** Refuse a file that is too large, and meet the other uploads to the same image. */
  async #prepare() {
    const { replace, sourceId } = this.options;
    const ask = (path, query) =>
      this.link.call("GET", path, { query, turn: askingTurn, onRetry: (error) => this.#retrying(error, 0) });
    if (replace) this.replaced = await ask(`v1/images/${encodeURIComponent(replace.id ?? replace)}`);
    const { owner, collection, source_id = sourceId } = this.replaced ?? this.options;
    const { shelf, single, max_bytes } = await ask("v1/upload-limits", { owner, collection });
    if (this.file.size > max_bytes) throw tooLarge(this.file.size, max_bytes);

    const place = shelf ?? collection ?? "default";
    const image = shelf && single ? [shelf] : source_id ? [place, source_id] : this.replaced?.id;
    if (!image) return;
    const name = JSON.stringify([this.link.base, image]);
    if (!contests.has(name)) contests.set(name, { uploads: [], turn: turns(1) });
    this.contest = contests.get(name);
    this.contest.uploads.push(this);
  }

  /** They send one at a time, so that an earlier pick's bytes never arrive after a later one's. */
  async #sendUnlessOvertaken() {
    for (const other of this.contest.uploads) if (this.#overtakes(other)) other.transfer?.interrupt();
    while (true) {
      const later = this.#overtaker();
      if (later) {
        await unlessAborted(Promise.allSettled([later.outcome]), this.link.signal);
        if (!later.lost) return later.image;
      } else {
        const image = await this.contest.turn(() => !this.#overtaker() && this.#send());
        if (image) return image;
      }
    }
  }

  #overtakes(other) {
    const ofTwoImages = this.replaced && other.replaced && this.replaced.id !== other.replaced.id;
    return this.number > other.number && this.options.onMatch !== "keep" && !ofTwoImages;
  }

  #overtaker() {
    return this.contest?.uploads.findLast((other) => !other.lost && other.#overtakes(this));
  }

  #laterSenderOf(version) {
    if (version === this.sentVersion) return null;
    return this.contest?.uploads.find((other) => other.sentVersion === version && other.#overtakes(this));
  }

  /** Resolve with the image that the service makes of the file, or with null if a later pick interrupts. */
  async #send() {
    const { file, key, replaced } = this;
    const { query, texts } = fieldsOf(file, this.options);
    const onSent = (loaded) => this.#report("uploading", loaded);
    const metadata = tusMetadata({ ...query, ...texts, replace: replaced?.id });
    const resumable = file.size > PLAIN_BYTES && metadata.length <= LONGEST_HEADER;
    const transfer = (this.transfer = resumable ? new Transfer(file, key, metadata, onSent) : null);
    if (withdrawals.size) await Promise.all(withdrawals);
    const image = await (transfer ? this.#sendInPieces(transfer) : this.#sendWhole(query, texts));
    this.sentVersion = image?.version;
    return image;
  }

  #sendWhole(query, texts) {
    const { file, key, replaced } = this;
    return this.link.call(replaced ? "PUT" : "POST", replaced ? `v1/images/${replaced.id}/original` : "v1/images", {
      key,
      query,
      body: form(file, texts),
      // Only its answer shows that these bytes cannot still replace a later pick's.
      awaitsAnswer: Boolean(this.contest),
      turn: sendingTurn,
      onSent: (fraction) => this.#report("uploading", Math.round(fraction * file.size)),
      onRetry: (error) => this.#retrying(error, 0),
    });
  }

  async #sendInPieces(transfer) {
    const { link } = this;
    try {
      await transfer.send(link, (error) => this.#retrying(error, transfer.offset));
    } catch (error) {
      // A caller who chose the key can resume with it.
      if (transfer.interrupted || !this.options.key) transfer.withdraw(link);
      if (transfer.interrupted && !link.signal?.aborted) return null;
      throw error;
    }
    return this.waitingLink.call("GET", transfer.path);
  }

  async #waitUntilProcessed() {
    const { id, version } = this.image;
    const onRetry = (error) => this.#report("processing", this.file.size, { error: this.#withImage(error) });
    const poll = (query) =>
      this.waitingLink.call("GET", `v1/images/${id}`, {
        query: { wait: POLL_SECONDS, ...query },
        turn: pollingTurn,
        onRetry,
      });
    // A draft that has been attached is out of its token's reach, but for the version that the token sent.
    const pollOwnVersion = async (error) => {
      const image = error.status === 404 && (await poll({ version }));
      if (!image || (image.status === "superseded" && image.live_version !== version)) throw error;
      return image;
    };
    // If a later upload overtakes this one, that one's outcome is what there is to show.
    while (!["processed", "failed"].includes(this.image.status) && this.image.live_version !== version) {
      this.#report("processing", this.file.size);
      const asked = performance.now();
      try {
        this.image = await poll().catch(pollOwnVersion);
      } catch (error) {
        throw this.link.signal?.aborted ? error : this.#withImage(error);
      }
      // A service that is stopping answers at once.
      if (["pending", "processing"].includes(this.image.status)) {
        await sleep(asked + 1000 - performance.now(), this.link.signal);
      }
    }
    // A slow answer must not bring back a picture that the page has already replaced.
    const later = this.#overtaker()?.image;
    if (later?.status === "processed") this.image = later;
  }

  #withImage(error) {
    const { image } = this;
    // The token function's own error keeps its identity.
    if (!(error instanceof StillroomError)) {
      if (error instanceof Object) Reflect.set(error, "image", image);
      return error;
    }
    const detail = `Your photo arrived, but ${error.status === 404 ? "is no longer here" : "cannot be shown yet"}.`;
    return new StillroomError({ ...error, detail, hint: error.hint ?? error.detail, image });
  }

  async #retrying(error, loaded) {
    await checkReadable(this.file);
    this.#report("retrying", loaded, { error });
  }

  #report(phase, loaded, facts) {
    if (this.link.signal?.aborted) return;
    const total = this.file.size;
    this.options.onProgress?.({ phase, loaded, total, fraction: total && loaded / total, image: this.image, ...facts });
  }
}

/** Getting a file's bytes to the service by tus, the protocol for resumable uploads. */
class Transfer {
  path = null;
  offset = 0;
  #stop = new AbortController();
  #furthest = 0;
  #pieceBytes = LARGEST_PIECE_BYTES;

  constructor(file, key, metadata, onSent) {
    Object.assign(this, { file, key, metadata, onSent });
  }

  get interrupted() {
    return this.#stop.signal.aborted;
  }

  interrupt = () => this.#stop.abort();

  async send(link, onRetry) {
    link.signal?.throwIfAborted();
    link.signal?.addEventListener("abort", this.interrupt);
    const own = link.with({ signal: this.#stop.signal });
    try {
      await own.persist((onAdvance) => this.#attempt(own, onAdvance), { turn: sendingTurn, onRetry });
    } finally {
      link.signal?.removeEventListener("abort", this.interrupt);
    }
  }

  /** Have the service drop what it holds. If that fails, the upload expires there. */
  withdraw(link) {
    if (!this.path) return;
    const withdrawal = link
      .with({ signal: null, retries: 3 })
      .call("DELETE", this.path, { headers: TUS })
      .catch(() => {})
      .then(() => withdrawals.delete(withdrawal));
    withdrawals.add(withdrawal);
  }

  async #attempt(link, onAdvance) {
    const { file } = this;
    const note = (answer) => {
      const offset = answer.header("upload-offset");
      if (!/^\d+$/.test(offset)) throw unexpected(answer.status);
      this.offset = Number(offset);
      if (this.offset > this.#furthest) onAdvance();
      this.#furthest = Math.max(this.#furthest, this.offset);
    };
    note((this.path && (await this.#find(link))) || (await this.#create(link)));
    while (this.offset < file.size) {
      const { offset } = this;
      const body = file.slice(offset, offset + (offset ? this.#pieceBytes : FIRST_PIECE_BYTES));
      const headers = { ...TUS, "Upload-Offset": offset, "Content-Type": "application/offset+octet-stream" };
      const onSent = (fraction) => this.onSent(offset + Math.round(fraction * body.size));
      try {
        note(await link.ask("PATCH", this.path, { headers, body, onSent }));
      } catch (error) {
        this.#pieceBytes = Math.max(SMALLEST_PIECE_BYTES, this.#pieceBytes / 4);
        throw markedIfResumable(error);
      }
    }
    this.onSent(file.size);
  }

  async #create(link) {
    const headers = { ...TUS, "Upload-Length": this.file.size, "Upload-Metadata": this.metadata };
    // Without the answer, there would be no way to withdraw the upload.
    const answer = await link.ask("POST", "v1/uploads", { key: this.key, headers, awaitsAnswer: true });
    // The service may be wrong about its own address behind a proxy, and the token must go nowhere else.
    const id = answer.header("location")?.split("/").at(-1);
    if (!id) throw unexpected(answer.status);
    this.path = `v1/uploads/${encodeURIComponent(id)}`;
    return answer;
  }

  async #find(link) {
    try {
      return await link.ask("HEAD", this.path, { headers: TUS });
    } catch (error) {
      if (isPassing(error) || !(error instanceof StillroomError)) throw error;
      // It is gone, or refused with no body to say why. Creating it again under its key settles both.
      return null;
    }
  }
}

/** The next attempt asks where the upload stands, which mends a wrong offset and an upload that is gone. */
function markedIfResumable(error) {
  if (!(error instanceof StillroomError)) return error;
  if (error.status === 423) advice.set(error, { ...advice.get(error), pacing: true });
  if (error.code === "offset_mismatch" || [404, 410].includes(error.status)) advice.set(error, { passing: true });
  return error;
}

function fieldsOf(file, options) {
  const { owner, collection, sourceId, onMatch, ifVersion, priority, position } = options;
  const { alt, filename = file.name, metadata, focal } = options;
  const json = (value) => value && JSON.stringify(value);
  return {
    // In the query, the service can refuse these before the file is sent.
    query: { owner, collection, source_id: sourceId, on_match: onMatch, if_version: ifVersion, priority, position },
    texts: { alt, filename, metadata: json(metadata), focal: json(focal) },
  };
}

function stated(fields) {
  return Object.entries(fields).filter(([, value]) => value != null && value !== "");
}

function form(file, texts) {
  const body = new FormData();
  // As a string, its line breaks would be rewritten.
  for (const [name, text] of stated(texts)) body.append(name, new Blob([text]));
  body.append("file", file, "");
  return body;
}

function tusMetadata(fields) {
  const utf8 = (text) => Array.from(new TextEncoder().encode(text), (byte) => String.fromCharCode(byte)).join("");
  return stated(fields)
    .map(([name, value]) => `${name} ${btoa(utf8(value))}`)
    .join(",");
}

// In the words that the service would use.
function tooLarge(size, limit) {
  const [found, allowed] = [size, limit].map((bytes) => {
    const [unit, name] = bytes >= 1e6 ? [1e6, "MB"] : bytes >= 1e3 ? [1e3, "kB"] : [1, "bytes"];
    return `${(bytes / unit).toLocaleString("en-US", { maximumFractionDigits: 1 })} ${name}`;
  });
  const detail =
    found === allowed
      ? `This photo is larger than the limit of ${allowed}.`
      : `This photo is ${found}, and the limit is ${allowed}.`;
  return new StillroomError({ code: "too_large", status: 413, detail, limit });
}

// A file that was moved or edited after it was picked looks like a network failure.
async function checkReadable(file) {
  try {
    await file.slice(0, 1).arrayBuffer();
  } catch {
    throw new StillroomError({ code: "file_unreadable", detail: "The file cannot be read. Choose it again." });
  }
}

// Requests

// What an error's status alone does not say about trying again: {retryAfter, passing, pacing}.
const advice = new WeakMap();

/** The way to the service for one operation: its address, its credential and its patience. */
class Link {
  constructor({ token, baseUrl = servedFrom(), signal, retries = RETRIES }) {
    if (!token) throw new TypeError("Give a token: a string, or a function that returns one.");
    const base = new URL(`${baseUrl}`.replace(/\/?$/, "/"), globalThis.location?.href);
    Object.assign(this, { credential: new Credential(token), base, signal, retries, waitsOffline: false });
  }

  /** Return a link that shares this one's credential. */
  with(changes) {
    return Object.assign(Object.create(Link.prototype), this, changes);
  }

  /** Make a request, as often as it takes, and resolve with the answer's body. */
  call(method, path, { turn, onRetry, ...message } = {}) {
    let repeated = false;
    const attempt = async () => {
      try {
        return (await this.ask(method, path, message)).body;
      } catch (error) {
        // The attempt whose answer was lost has deleted it.
        if (method === "DELETE" && error?.status === 404 && repeated) return null;
        repeated ||= isPassing(error);
        throw error;
      }
    };
    return this.persist(attempt, { turn, onRetry });
  }

  /** Make a request once, and resolve with the answer. */
  async ask(method, path, { query = {}, key, headers, responseType = "json", ...message }) {
    const url = new URL(`./${path.replace(/^\/+/, "")}`, this.base);
    for (const [name, values] of Object.entries(query)) {
      for (const value of [values].flat()) if (value != null && value !== "") url.searchParams.append(name, value);
    }
    const { signal } = this;
    signal?.throwIfAborted();
    const token = await unlessAborted(this.credential.get(), signal);
    headers = { ...headers, Authorization: `Bearer ${token}`, ...(key && { "Idempotency-Key": key }) };
    const exchange = globalThis.XMLHttpRequest ? exchangeByXhr : exchangeByFetch;
    const answer = await exchange(method, url, { headers, responseType, signal, ...message });
    if (!answer.status) signal?.throwIfAborted();
    const empty = answer.status === 204 || "Tus-Resumable" in headers;
    if (answer.status >= 200 && answer.status < 300 && (empty || answer.body !== null)) return answer;
    throw await errorOf(answer, url);
  }

  /** Repeat `attempt` through passing failures. It is given a function to call when it gets further than before. */
  async persist(attempt, { turn = (work) => work(), onRetry }) {
    let failures = 0;
    let refreshed = false;
    const onAdvance = () => ([failures, refreshed] = [0, false]);
    // Being asked to slow down is no failure. The turn is kept meanwhile, so the files behind this one wait too.
    const paced = async () => {
      while (true) {
        try {
          return await attempt(onAdvance);
        } catch (error) {
          const { pacing, retryAfter } = advice.get(error) ?? {};
          if (!pacing || !this.retries) throw error;
          await onRetry?.(error);
          await sleep(Math.max(retryAfter, FIRST_DELAY_MS) * (1 + Math.random() / 2), this.signal);
        }
      }
    };
    while (true) {
      try {
        return await turn(paced);
      } catch (error) {
        this.signal?.throwIfAborted();
        if (error instanceof StillroomError && error.status === 401 && !refreshed && this.credential.discard()) {
          refreshed = true;
          continue;
        }
        const free = this.waitsOffline && this.retries > 0 && isOffline();
        if (!isPassing(error) || (!free && failures >= this.retries)) throw error;
        refreshed = false;
        await onRetry?.(error);
        if (free) {
          await untilOnline(this.signal);
        } else {
          // Jitter keeps the browsers that met one outage from coming back together.
          const backoff = Math.min(LONGEST_DELAY_MS, FIRST_DELAY_MS * 2 ** failures++);
          await sleep((advice.get(error)?.retryAfter ?? 0) + (backoff * (1 + Math.random())) / 2, this.signal);
        }
      }
    }
  }
}

/** A token, fetched when it is first needed and again after the service has refused it. */
class Credential {
  #refresh = false;
  #current = null;

  constructor(token) {
    this.token = token;
  }

  async get() {
    const { token } = this;
    if (typeof token !== "function") return token;
    try {
      return (this.#current ||= await token({ refresh: this.#refresh }));
    } catch (error) {
      throw isNetworkFailure(error) ? unreachable(`The token function failed: ${error}`) : error;
    }
  }

  /** Return whether there is a way to get another. */
  discard() {
    this.#current = null;
    this.#refresh = true;
    return typeof this.token === "function";
  }
}

function servedFrom() {
  if (!/^https?:/.test(MODULE_URL)) throw new TypeError("Give a baseUrl: the address of the Stillroom service.");
  return new URL(".", MODULE_URL);
}

// XMLHttpRequest, because fetch reports no progress while it sends.
// With `awaitsAnswer`, an abort does not cut off a request that has been sent in full.
function exchangeByXhr(method, url, { headers, body, responseType, signal, onSent, awaitsAnswer }) {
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
async function exchangeByFetch(method, url, { headers, body, responseType, signal, onSent, awaitsAnswer }) {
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

function jsonOf(blob) {
  return new Response(blob).json().catch(() => null);
}

async function errorOf({ status, body, header }, url) {
  if (!status) {
    // A browser does not tell a script which of the two it was.
    const page = globalThis.location?.origin ?? url.origin;
    const cors = page === url.origin ? "" : `, or STILLROOM_CORS_ORIGINS does not list ${page}`;
    return unreachable(`${url.origin} cannot be reached${cors}.`);
  }
  const problem = body instanceof Blob ? await jsonOf(body) : body;
  const error = typeof problem?.code === "string" ? new StillroomError({ ...problem, status }) : unexpected(status);
  error.requestId = header("x-request-id");
  const after = header("retry-after") ?? "0";
  const retryAfter = Math.max(0, (/^\d+$/.test(after) ? after * 1000 : Date.parse(after) - Date.now()) || 0);
  advice.set(error, { retryAfter, pacing: error.code === "rate_limited" });
  return error;
}

function unreachable(hint) {
  const detail = isOffline()
    ? "You are offline. Check your connection."
    : "The photo service cannot be reached. Check your connection, or try again in a moment.";
  return new StillroomError({ code: "network_error", detail, hint });
}

function unexpected(status) {
  const hint = `The answer, with status ${status}, is not one of Stillroom's. A proxy may have sent it.`;
  const [code, detail] =
    status === 413
      ? ["too_large", "This photo is too large."]
      : ["unexpected_response", "The photo service is not working just now. Try again in a moment."];
  return new StillroomError({ code, detail, hint, status });
}

function isPassing(error) {
  if (!(error instanceof StillroomError)) return false;
  const { code, status } = error;
  return code === "network_error" || [408, 423, 429].includes(status) || status >= 500 || advice.get(error)?.passing;
}

// A failed fetch is a TypeError, as a slip in the code is, so only each engine's words tell the two apart.
const FETCH_FAILED = /^(failed to fetch|fetch failed|load failed|network ?error|network request failed|terminated)/i;

function isNetworkFailure(error) {
  return (
    isOffline() ||
    (error?.name === "TypeError" && FETCH_FAILED.test(error.message)) ||
    ["NetworkError", "TimeoutError"].includes(error?.name) ||
    error?.code === "ERR_NETWORK" || // axios
    (error?.cause instanceof Error && isNetworkFailure(error.cause))
  );
}

function isOffline() {
  return globalThis.navigator?.onLine === false;
}

// Waiting

// A browser opens six connections to a host. These leave one for the page, however many files are picked.
const sendingTurn = turns(3);
const pollingTurn = turns(2);
// The questions before an upload are answered at once, so they hold a connection only briefly.
const askingTurn = turns(2);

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

// A browser can be wrong about being offline, so this does not wait for ever.
async function untilOnline(signal) {
  if (!isOffline()) return;
  await sleep(LONGEST_DELAY_MS, signal, "online");
}

/** Resolve after that time, or at the first global event of the type `wakeOn`. */
function sleep(milliseconds, signal, wakeOn) {
  let timer, wake;
  const slept = new Promise((resolve) => {
    timer = setTimeout((wake = resolve), milliseconds);
    if (wakeOn) addEventListener(wakeOn, wake);
  });
  return unlessAborted(slept, signal).finally(() => {
    clearTimeout(timer);
    if (wakeOn) removeEventListener(wakeOn, wake);
  });
}

function unlessAborted(promise, signal) {
  return new Promise((resolve, reject) => {
    const abort = () => reject(signal.reason);
    if (signal?.aborted) abort();
    signal?.addEventListener("abort", abort);
    promise.then(resolve, reject).finally(() => signal?.removeEventListener("abort", abort));
  });
}
