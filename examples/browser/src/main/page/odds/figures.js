"use strict";

/** Rounding must not show a chance as a certainty, nor as none. */
function percent(millionths) {
  if (millionths < 1000) return "<0.1%";
  return millionths > 999_000 && millionths < 1e6 ? ">99.9%" : `${(millionths / 1e4).toFixed(1)}%`;
}

const roughPercent = (millionths) => (millionths < 5000 ? "<1%" : `≈${Math.round(millionths / 1e4)}%`);

/** A fraction that is too long for its column is cut short, and whole in its tooltip. */
const fractionCell = (fraction) => el("td", { className: "number fraction", title: fraction }, fraction);
