"use strict";

/**
 * The legal actions as buttons and keys. A scene sorts them into groups: `{ title, buttons }`, where a button is
 * `{ label, command, keys, className }`, or has `run` in place of `command`. One with no keys is given a free one.
 */
const actionPanel = {
  SPARE_KEYS: "1234567890qtyiopfghjklxcv",
  KEY_NAMES: { ArrowUp: "↑", ArrowDown: "↓", ArrowLeft: "←", ArrowRight: "→", " ": "Space" },
  buttons: [],

  show(sitting, groups) {
    this.buttons = groups.flatMap((group) => group.buttons);
    const spare = [...this.SPARE_KEYS].filter((key) => !this.forKey(key));
    this.buttons.forEach((button) => (button.keys ??= spare.splice(0, 1)));
    const rows = groups.filter((group) => group.buttons.length > 0).map(({ title, buttons }) =>
      el("div", { className: "group", role: "group", ariaLabel: title },
        el("span", {}, title),
        el("div", { className: "row" }, buttons.map((button) => this.render(sitting, button)))));
    refill(byId("actions"), rows.length > 0 ? rows : [el("p", { className: "quiet" }, "The game is over.")]);
  },

  render(sitting, button) {
    const { label, command, keys: [key], className = "" } = button;
    const preview = () => command && oddsPanel.preview(sitting, command);
    const properties = { className, data: { name: command ?? label }, onclick: () => this.take(sitting, button) };
    return el("button", { ...properties, onfocus: preview, onpointermove: preview },
      label, key && [" ", el("kbd", {}, this.KEY_NAMES[key] ?? key.toUpperCase())]);
  },

  forKey(key) {
    return this.buttons.find((button) => button.keys?.includes(key.length === 1 ? key.toLowerCase() : key));
  },

  take(sitting, { command, run }) {
    if (run) run();
    else sitting.play(command);
  },
};
