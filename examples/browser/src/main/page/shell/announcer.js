"use strict";

/** Shows what must not be missed over the stage, and has a screen reader say it. */
class Announcer {
  static MILLIS = 5000;
  static MOST_SHOWN = 6;
  timer = 0;

  constructor(stage) {
    this.region = el("div", { className: "news", role: "alert", ariaAtomic: "false" });
    stage.append(this.region);
  }

  /** `spoken` is for a screen reader alone, as the stage shows it in some other way. */
  tell(lines, spoken = []) {
    if (lines.length + spoken.length === 0) return;
    this.clear();
    const line = (text, isShown) => el("p", { className: isShown ? "" : "unseen" }, text);
    const more = lines.length - Announcer.MOST_SHOWN;
    this.region.append(
      ...lines.map((text, i) => line(text, i < Announcer.MOST_SHOWN)),
      ...spoken.map((text) => line(text, false)),
      ...(more > 0 ? [el("p", { ariaHidden: "true" }, `… and ${more} more in Events`)] : []));
    this.timer = setTimeout(() => this.clear(), Announcer.MILLIS);
  }

  clear() {
    clearTimeout(this.timer);
    this.region.replaceChildren();
  }
}
