"use strict";

/**
 * A game written down: `{ format, game, revision, setup, commands, step }`. The browser's storage, an exported file and a
 * link all hold one. Whatever is wrong with one is thrown as an Error that names the cause.
 */
const records = {
  FORMAT: "referee-playground-1",
  /** Browsers take far longer links, but mail and chat cut them. */
  LONGEST_LINK: 16_000,
  /** How long the page works at a replay before it answers the player again. */
  SLICE_MILLIS: 60,

  /** With the steps that can be redone, unless other commands are given. */
  of({ game, setup, table, frame }, commands = table.timeline()) {
    return { format: this.FORMAT, game: game.id, revision: game.revision, setup, commands, step: frame.step };
  },

  parse(text) {
    let record;
    try {
      record = JSON.parse(text);
    } catch {
      throw new Error("It is cut off or damaged.");
    }
    if (record?.format !== this.FORMAT) throw new Error("It is not a game from this page. The harness opens its own saves and replays.");
    const game = GAMES.get(record.game);
    if (!game) throw new Error(`This page has no game called "${String(record.game).slice(0, 60)}".`);
    if (record.revision !== game.revision) throw new Error(`It was played by another revision of the rules of ${game.title}.`);
    if (!game.presets.includes(record.setup?.preset)) throw new Error(`Its mode is not one that ${game.title} has in this page.`);
    const setup = { ...setups.first(game), levels: [{ name: "", bytes: "" }] };
    const shaped = this.shapedLike({ game: "", setup, commands: "", step: 0 }, record, "");
    if (!shaped.setup.levels.every(({ bytes }) => byteStrings.isValid(bytes))) throw new Error("One of its level files is damaged.");
    return shaped;
  },

  /** A copy of the value, with the keys and types of the model. Its numbers are all counts. */
  shapedLike(model, value, path) {
    const isCount = Number.isInteger(value) && value >= 0 && value < 2 ** 31;
    if (value?.constructor !== model.constructor || (typeof model === "number" && !isCount)) throw new Error(`Its ${path} is missing or damaged.`);
    if (Array.isArray(model)) return value.map((item, i) => this.shapedLike(model[0], item, `${path}[${i}]`));
    if (typeof model !== "object") return value;
    return Object.fromEntries(Object.keys(model).map((key) => [key, this.shapedLike(model[key], value[key], path ? `${path}.${key}` : key)]));
  },

  /** Plays the record through, and gives what `setups.start` does. A long one pauses to call `progress`, which may throw. */
  async replay({ game, setup, commands, step }, progress) {
    const started = setups.start(GAMES.get(game), setup);
    if (started.isProblem) throw new Error(started.notices[0].message);
    const replay = started.table.replay(commands);
    for (let until = performance.now() + this.SLICE_MILLIS; replay.advance();) {
      if (performance.now() < until) continue;
      progress(replay.percent());
      await new Promise((resume) => setTimeout(resume));
      until = performance.now() + this.SLICE_MILLIS;
    }
    if (replay.problem()) throw new Error(replay.problem());
    const { steps } = JSON.parse(started.table.frame());
    if (step > steps) throw new Error(`It stands at step ${step}, but its commands end at step ${steps}.`);
    started.table.seek(step ?? steps);
    return started;
  },

  /** The game follows the #, which no server is sent. The format has a checksum, so a cut link never opens. */
  async toLink(record) {
    const packed = new Blob([JSON.stringify(record)]).stream().pipeThrough(new CompressionStream("deflate"));
    const code = btoa(await byteStrings.read(new Response(packed))).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
    this.requireShort(code);
    return `${location.href.split("#")[0]}#${record.game}/${code}`;
  },

  async fromLink(code) {
    this.requireShort(code);
    const unpack = async () => {
      const bytes = byteStrings.toArray(atob(code.replaceAll("-", "+").replaceAll("_", "/")));
      return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"))).text();
    };
    return this.parse(await unpack().catch(() => ""));
  },

  requireShort({ length }) {
    if (length <= this.LONGEST_LINK) return;
    const [has, most] = [length, this.LONGEST_LINK].map((count) => count.toLocaleString("en"));
    throw new Error(`It is too long: ${has} characters, where a link may have ${most}. Send the game as a file.`);
  },
};
