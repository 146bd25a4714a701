// The figures about the whole service.

import { $, el, redraw } from "./dom.js";
import { bytes, duration } from "./format.js";
import { can, canSeeStats, read } from "./session.js";
import { view } from "./views.js";

// An image that has waited this long points to a missing or swamped worker.
const OVERDUE_SECONDS = 120;

export async function refreshStats(signal) {
  $("stats").hidden = !canSeeStats();
  if (!canSeeStats() || view() !== "library") return false;
  const stats = await read("v1/stats", { signal });
  const { backlog, failed, held, oldest_unfinished_seconds: oldest } = stats;
  const overdue = oldest > OVERDUE_SECONDS;
  const later = [
    stats.background_backlog && `${stats.background_backlog.toLocaleString()} in the background`,
    stats.webhook_backlog && `${stats.webhook_backlog.toLocaleString()} webhooks to send`,
  ].filter(Boolean);
  const showFailed = can("read") ? el("a", { href: "#status=failed" }, "Show them") : "with an error";
  const showHeld = can("review") ? el("a", { href: "#view=review" }, "Review them") : "waiting for a reviewer";
  // Each new key can change the links.
  redraw($("stats"), [stats, can("read"), can("review")], () => [
    figure("Images", stats.images.toLocaleString(), "in all collections"),
    figure("Backlog", backlog.toLocaleString(), later.join(", ") || "still to process"),
    figure(
      "Oldest unfinished",
      backlog ? duration(oldest) : "None",
      overdue ? "Is a worker running?" : backlog ? "since its upload" : "nothing is waiting",
      overdue,
    ),
    figure("Failed", failed.toLocaleString(), failed ? showFailed : "nothing to retry", failed),
    figure("Held", held.toLocaleString(), held ? showHeld : "nothing to review"),
    figure(
      "Storage",
      bytes(stats.original_bytes + stats.variant_bytes),
      `${bytes(stats.original_bytes)} originals, ${bytes(stats.variant_bytes)} variants`,
    ),
  ]);
  return backlog > 0;
}

function figure(name, value, note, alarming = false) {
  return el(
    "div",
    {},
    el("dt", {}, name),
    el("dd", { className: alarming ? "figure alarming" : "figure" }, value),
    el("dd", { className: "hint" }, note),
  );
}
