"use strict";

/** All that a game is started from: `{ preset, seed, seat, settings, levels, legend, ignoreUnknown }`. */
const setups = {
  /** One byte more than the rules take, so that the page never holds all of a huge file. */
  MOST_LEVEL_BYTES: 20_000_001,

  randomSeed: () => String(crypto.getRandomValues(new Uint32Array(1))[0] % 1_000_000),

  first(game) {
    const settings = Object.fromEntries(game.settings.map(({ key, initial }) => [key, initial]));
    return { preset: game.presets[0], seed: this.randomSeed(), seat: 0, settings, levels: [], legend: "", ignoreUnknown: false };
  },

  /** Level files as `{ name, bytes }`, in the order of their names. They stay bytes, so that only the rules decode them. */
  readLevels(files) {
    return Promise.all(files
      .toSorted((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }))
      .map(async (file) => ({ name: file.name, bytes: await byteStrings.read(file.slice(0, this.MOST_LEVEL_BYTES)) })));
  },

  /** Gives a `table`, which is null if the rules refuse the set-up, and their `notices` on a `field`. */
  start(game, { preset, seed, seat, settings, levels, legend, ignoreUnknown }) {
    const setup = new Setup(game.id, preset, seed);
    game.settings.forEach(({ key }) => setup.set(key, settings[key]));
    levels.forEach(({ name, bytes }) => setup.level(name, byteStrings.toArray(bytes)));
    setup.glyphs(legend, ignoreUnknown);
    setup.seat(seat);
    const table = setup.start();
    return { table, isProblem: table === null, ...JSON.parse(setup.report()) };
  },

  /** A set-up as the text of each of the form's fields. */
  fields({ settings, levels, legend, ignoreUnknown, preset, seed, seat }) {
    const glyphs = levels.length === 0 ? {} : { legend, ignoreUnknown: ignoreUnknown ? "yes" : "no" };
    const level = levels.map(({ name }) => name).join(", ") || "built in";
    return { preset: titled(preset), ...settings, seat: String(seat + 1), seed, level, ...glyphs };
  },

  /** The fields in which a draft is not what is being played, each with what is. */
  differences(draft, played) {
    const typed = this.fields(draft);
    return Object.entries(this.fields(played)).filter(([name, text]) => (name === "level"
      ? draft.levels !== played.levels && draft.levels.length + played.levels.length > 0
      : name in typed && typed[name].trim() !== text.trim()));
  },
};
