"use strict";

/**
 * Actions as buttons and keys that stay put. A scene gives groups, `{ title, buttons }`, and a button is
 * `{ label, command, refused, keys, className }`, or has `run` in place of `command`. A button is known by its `name`, or
 * else its command. One with no keys has that of its place in the group's `keys`, or else is dealt one for good.
 *
 * A group with an `edition` is for targets that come and go. There a button takes a place when it is first allowed, and
 * gives it up only when it is refused as the edition changes. `width` is that of a place, in characters.
 */
class ActionPanel {
  static KEY_NAMES = { ArrowUp: "↑", ArrowDown: "↓", ArrowLeft: "←", ArrowRight: "→", " ": "Space" };
  static GONE = "That can no longer be done.";
  rows = new Map();

  /** The host has `play(command)` and `refuse(reason)`, and may have `preview(command)`. */
  constructor(root, host) {
    this.root = root;
    this.host = host;
    this.clear();
  }

  /** Forgets every place and key. */
  clear() {
    this.rows.clear();
    this.spareKeys = [..."1234567890qwetyiopasdfghjklzxcvnm"];
    refill(this.root, []);
  }

  show(groups) {
    const taken = groups.flatMap(({ keys = "", buttons }) => [...keys, ...buttons.flatMap((button) => button.keys ?? [])]);
    this.spareKeys = this.spareKeys.filter((key) => !taken.includes(key));
    const shown = groups.map((group) => this.fill(this.rows.get(group.name ?? group.title) ?? this.addRow(group), group));
    for (const row of this.rows.values()) {
      if (!shown.includes(row)) this.fill(row, { title: row.title.textContent, edition: row.edition, buttons: [] });
    }
  }

  addRow({ name, title, buttons, edition, className = "", width = Math.max(3, ...buttons.map(({ label }) => label.length)) }) {
    const cells = el("div", { className: `places ${edition === undefined ? "" : "passing"} ${className}`, style: { "--letters": width } });
    const row = { title: el("span"), cells, places: [] };
    row.element = el("div", { className: "group", role: "group" }, row.title, cells);
    this.root.append(row.element);
    this.rows.set(name ?? title, row);
    return row;
  }

  fill(row, { title, buttons, keys, edition }) {
    const byName = new Map(buttons.map((button) => [button.name ?? button.command ?? button.label, button]));
    row.title.textContent = row.element.ariaLabel = title;
    for (const place of row.places.filter(({ button }) => button)) {
      const button = byName.get(place.name) ?? { ...place.button, refused: ActionPanel.GONE, isChosen: undefined };
      byName.delete(place.name);
      place.button = button.refused && edition !== row.edition ? null : button;
    }
    for (const [name, button] of byName) {
      if (edition !== undefined && button.refused) continue;
      const place = row.places.find((each) => !each.button) ?? this.addPlace(row);
      Object.assign(place, { name, button });
      place.keys ??= button.keys ?? (keys === undefined ? this.spareKeys.splice(0, 1) : [...keys.charAt(row.places.indexOf(place))]);
    }
    row.edition = edition;
    row.places.forEach((place) => this.render(place));
    return row;
  }

  addPlace(row) {
    const place = { label: el("span"), key: el("kbd", { ariaHidden: "true" }) };
    const point = () => place.button && this.point(place.button);
    place.element = el("button", { onclick: () => this.take(place.button), onfocus: point, onpointermove: point }, place.label, place.key);
    row.cells.append(place.element);
    row.places.push(place);
    return place;
  }

  /** A refused button is not `disabled`, so that it can hold the focus and give its reason. */
  render({ element, label, key, name, button, keys }) {
    element.className = button ? button.className ?? "" : "vacant";
    element.dataset.name = button ? name : "";
    element.ariaDisabled = String(Boolean(button?.refused));
    element.ariaPressed = button?.isChosen?.toString() ?? null;
    element.ariaKeyShortcuts = keys.map((each) => (each === " " ? "Space" : each)).join(" ");
    element.title = button?.refused ?? "";
    label.textContent = button?.label ?? "";
    key.textContent = ActionPanel.KEY_NAMES[keys[0]] ?? keys[0]?.toUpperCase() ?? "";
  }

  point({ command, refused }) {
    this.host.refuse(refused ?? "");
    if (command && !refused) this.host.preview?.(command);
  }

  /** Tells whether the key is a button's. */
  press(key) {
    const places = [...this.rows.values()].flatMap((row) => row.places);
    const place = places.find(({ button, keys }) => button && keys.includes(key.length === 1 ? key.toLowerCase() : key));
    if (place) this.take(place.button);
    return Boolean(place);
  }

  take({ command, run, refused }) {
    if (refused) this.host.refuse(refused);
    else if (run) run();
    else this.host.play(command);
  }
}
