"use strict";

/** The town: zones joined by streets, with a token for each survivor and zombie. */
const zombicideBoard = {
  /** Where the zones of the streets preset lie, in percent, so that no streets cross. */
  PLACES: { market: [17, 25], square: [50, 25], alley: [83, 25], station: [17, 75], chapel: [50, 75], graveyard: [83, 75] },
  SHIRTS: ["#4a86e8", "#e8873a", "#3fb58b", "#d9569b", "#d6c33c", "#8f7bf0"],
  /** A mod's kind is a walker with a skin of its own. */
  KINDS: new Map(Object.entries({
    walker: { art: "zombie", shirt: "#8a5bb5" }, runner: { art: "runner", shirt: "#e8c33a" }, brute: { art: "brute", shirt: "#4d7f96" },
  })),

  draw(view, effects) {
    const place = (id) => this.PLACES[id] ?? [50, 50];
    const streets = view.zones.flatMap(({ id, neighbours }) => neighbours.filter((other) => id < other).map((other) => [...place(id), ...place(other)]));
    const map = this.shape("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none", "aria-hidden": true });
    for (const name of ["road", "marking"]) {
      map.append(...streets.map(([x1, y1, x2, y2]) => this.shape("line", { x1, y1, x2, y2, class: name })));
    }
    return [map, ...view.zones.map((zone) => this.zone(zone, place(zone.id), view, effects))];
  },

  shape(tag, attributes) {
    const shape = document.createElementNS("http://www.w3.org/2000/svg", tag);
    Object.entries(attributes).forEach(([name, value]) => shape.setAttribute(name, value));
    return shape;
  },

  zone({ id, spawn }, [x, y], view, effects) {
    const survivors = view.survivors.map((survivor, i) => survivor.alive && survivor.zone === id && this.survivor(survivor, i));
    const zombies = view.zombies.filter(({ zone }) => zone === id).map((zombie) => this.zombie(zombie, effects));
    const size = view.zones.length === 1 ? "only" : zombies.length > 6 ? "crowded" : "";
    const className = `zone ${spawn ? "spawn" : ""} ${size}`;
    return el("div", { className, style: { left: `${x}%`, top: `${y}%`, "--hue": x * 3 + y * 2 } },
      el("h3", {}, id, spawn && el("small", {}, "spawn")),
      el("div", { className: "row" }, survivors, zombies));
  },

  survivor({ name }, index) {
    const shirt = this.SHIRTS[index % this.SHIRTS.length];
    return el("div", { className: "token", title: name }, sprites.paint("survivor", { b: shirt }), el("b", {}, name));
  },

  zombie({ id, kind, wounds, stunned }, effects) {
    const { art, shirt, skin = sprites.PALETTE.z } = this.KINDS.get(kind) ?? { art: "zombie", shirt: "#6d7787", skin: colourOf(kind) };
    const happened = (...types) => effects.some(({ type, zombie }) => zombie === id && types.includes(type));
    const states = { wounded: wounds > 0, stunned, hurt: happened("zombie-hit", "zombie-damaged", "zombie-splashed"), arrived: happened("zombie-arrived", "zombie-moved") };
    const className = `token ${Object.keys(states).filter((state) => states[state]).join(" ")}`;
    const title = [id, kind, wounds > 0 && "wounded", stunned && "stunned"].filter(Boolean).join(", ");
    return el("div", { className, title, role: "img", ariaLabel: title },
      sprites.paint(art, { v: wounds > 0 ? "#c0392f" : shirt, z: skin }),
      `${id}${wounds > 2 ? `†${wounds}` : "†".repeat(wounds)}`,
      kind !== "walker" && el("small", {}, spaced(kind)));
  },
};
