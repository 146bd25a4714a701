// Figures as people read them.

export function bytes(count) {
  const units = ["B", "kB", "MB", "GB", "TB", "PB"];
  let unit = 0;
  for (; count >= 999.5 && unit < units.length - 1; unit++) count /= 1000;
  return `${count.toLocaleString(undefined, { maximumFractionDigits: count < 100 ? 1 : 0 })} ${units[unit]}`;
}

export function duration(seconds) {
  if (seconds < 90) return `${Math.round(seconds)} s`;
  if (seconds < 90 * 60) return `${Math.round(seconds / 60)} min`;
  if (seconds < 48 * 3600) return `${Math.round(seconds / 3600)} h`;
  return `${Math.round(seconds / 86_400)} days`;
}

export function saving(variantBytes, originalBytes) {
  const percent = 100 * (1 - variantBytes / originalBytes);
  // Rounded down, so that no file seems to weigh nothing.
  return percent < 0 ? `${Math.ceil(-percent)}% larger` : `${Math.floor(percent)}%`;
}

export const moment = (text) => new Date(text).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
export const pixels = ({ width, height }) => `${width} × ${height}`;
export const share = (part, whole = 1) => `${Math.round((100 * part) / whole)}%`;
export const nameOf = (version) => version.original.filename ?? "Untitled";
