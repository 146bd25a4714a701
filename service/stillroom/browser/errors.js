// What goes wrong, in words for whoever picked the photo, and whether it will pass.

// A failed fetch is a TypeError, as a slip in the code is, so only each engine's words tell the two apart.
const FETCH_FAILED = /^(failed to fetch|fetch failed|load failed|network ?error|network request failed|terminated)/i;
// What an error's status alone does not say about trying again: {retryAfter, passing, pacing}.
export const advice = new WeakMap();

/** A refusal, a failed image or a service out of reach. Branch on `code`, and show `detail`. */
export class StillroomError extends Error {
  constructor({ code, detail, hint = null, status = null, limit = null, image = null, requestId = null }) {
    super(detail);
    Object.assign(this, { name: "StillroomError", code, detail, hint, status, limit, image, requestId });
  }
}

export async function errorOf({ status, body, header }, url) {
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

export function unreachable(hint) {
  const detail = isOffline()
    ? "You are offline. Check your connection."
    : "The photo service cannot be reached. Check your connection, or try again in a moment.";
  return new StillroomError({ code: "network_error", detail, hint });
}

export function unexpected(status) {
  const hint = `The answer, with status ${status}, is not one of Stillroom's. A proxy may have sent it.`;
  const [code, detail] =
    status === 413
      ? ["too_large", "This photo is too large."]
      : ["unexpected_response", "The photo service is not working just now. Try again in a moment."];
  return new StillroomError({ code, detail, hint, status });
}

export function cancelled(inDoubt) {
  const [code, detail] = inDoubt
    ? ["unconfirmed", "The upload was cancelled, but the photo may have arrived before that."]
    : ["cancelled", "The upload was cancelled."];
  return new StillroomError({ code, detail });
}

// In the words that the service would use.
export function tooLarge(size, limit) {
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

export function isPassing(error) {
  if (!(error instanceof StillroomError)) return false;
  const { code, status } = error;
  return code === "network_error" || [408, 423, 429].includes(status) || status >= 500 || advice.get(error)?.passing;
}

export function isNetworkFailure(error) {
  return (
    isOffline() ||
    (error?.name === "TypeError" && FETCH_FAILED.test(error.message)) ||
    ["NetworkError", "TimeoutError"].includes(error?.name) ||
    error?.code === "ERR_NETWORK" || // axios
    (error?.cause instanceof Error && isNetworkFailure(error.cause))
  );
}

export function isOffline() {
  return globalThis.navigator?.onLine === false;
}

export function jsonOf(blob) {
  return new Response(blob).json().catch(() => null);
}
