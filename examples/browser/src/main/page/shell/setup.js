"use strict";

/** The set-up form. It is shared by the games, and each keeps its own choices. The rules judge all that is typed. */
const setupForm = {
  form: byId("setup"),
  TEXT_FIELDS: ["preset", "players", "survivors", "seed", "legend"],
  /** One byte more than the rules take, so that they refuse a huge file and the page never holds it. */
  MOST_BYTES: 20_000_001,

  randomSeed: () => String(crypto.getRandomValues(new Uint32Array(1))[0] % 1_000_000),

  defaults(presets) {
    return { preset: presets[0], players: "1", survivors: "Ana, Bo", seed: "", legend: "", ignoreUnknown: false, levels: [] };
  },

  show({ id, scene, choices }) {
    const fields = this.form.elements;
    fields.preset.replaceChildren(...scene.presets.map((name) => el("option", { value: name }, titled(name))));
    byId("preset-field").hidden = scene.presets.length === 1;
    this.form.querySelectorAll("[data-for]").forEach((each) => (each.hidden = !each.dataset.for.includes(id)));
    this.TEXT_FIELDS.forEach((name) => (fields[name].value = choices[name]));
    fields.ignoreUnknown.checked = choices.ignoreUnknown;
    byId("level-options").hidden = choices.levels.length === 0;
    byId("level-names").textContent = choices.levels.map((level) => level.name).join(", ");
  },

  readInto(choices) {
    this.TEXT_FIELDS.forEach((name) => (choices[name] = this.form.elements[name].value));
    choices.ignoreUnknown = this.form.elements.ignoreUnknown.checked;
  },

  /** The chosen files in the order of their names, which is the playing order. */
  readLevels() {
    const files = [...this.form.elements.level.files].sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }));
    this.form.elements.level.value = "";
    return Promise.all(files.map(async (file) =>
      ({ name: file.name, bytes: new Int8Array(this.asUtf8(await file.slice(0, this.MOST_BYTES).arrayBuffer())) })));
  },

  /** The browser decodes, as TeaVM lacks Windows-1252. A huge or broken file goes on as it is, for the rules to refuse. */
  asUtf8(buffer) {
    const bytes = new Uint8Array(buffer);
    if (bytes.length === this.MOST_BYTES) return bytes;
    const marked = { "255,254": "utf-16le", "254,255": "utf-16be", "239,187": "utf-8" }[bytes.slice(0, 2).join()];
    for (const encoding of marked ? [marked] : ["utf-8", "windows-1252"]) {
      try {
        return new TextEncoder().encode(new TextDecoder(encoding, { fatal: true }).decode(bytes));
      } catch {
        // It is not in this encoding.
      }
    }
    return bytes;
  },

  /** A new table, or null if the choices are refused. Problems and warnings are shown in the form. */
  start(id, choices) {
    if (choices.seed.trim() === "") choices.seed = this.form.elements.seed.value = this.randomSeed();
    const setup = new Setup(id, choices.preset, choices.seed);
    if (id === "tank") setup.players(Number(choices.players));
    if (id === "zombicide") setup.survivors(choices.survivors);
    choices.levels.forEach(({ name, bytes }) => setup.level(name, bytes));
    setup.glyphs(choices.legend, choices.ignoreUnknown);
    const table = setup.start();
    this.report(JSON.parse(setup.report()), table === null);
    return table;
  },

  report({ field, notices }, isProblem) {
    for (const name of this.TEXT_FIELDS) {
      const input = this.form.elements[name];
      input.setAttribute("aria-invalid", String(isProblem && name === field));
      input.setAttribute("aria-errormessage", "notices");
    }
    byId("notices").replaceChildren(...notices.flatMap(({ message, before, at, after }) => [
      el("p", { className: isProblem ? "problem" : "quiet" }, isProblem ? message : `Warning: ${message}`),
      ...(before + at + after ? [el("pre", {}, before, el("mark", {}, at || " "), after)] : []),
    ]));
    if (isProblem) byId("notices").scrollIntoView({ block: "nearest" });
  },
};
