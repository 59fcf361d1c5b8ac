"use strict";

const GAMES = new Map(JSON.parse(Setup.games()).games.map((game) => [game.id, game]));

/** Starts a game in the page, for what follows from a config alone. Its `table` is null if the rules refuse it. */
function startLookalike(game, preset, settings) {
  const first = setups.first(game);
  return setups.start(game, { ...first, preset, settings: { ...first.settings, ...settings } });
}

/** Turns what the server tells a seat into what a scene draws. This one does for any game, even one that the page lacks. */
class PlainLook {
  scene = "plain";

  constructor(terms, table) {
    this.terms = terms;
    this.lookalike = table && new Lookalike(table);
    this.usual = table ? JSON.parse(table.offers()).actions : [];
  }

  nameOf(seat) {
    return `Player ${seat + 1}`;
  }

  view({ view, board, scores }) {
    const fields = Object.entries(view instanceof Object ? view : { view })
      .map(([name, value]) => ({ name, text: typeof value === "string" ? value : JSON.stringify(value ?? "none").replaceAll('"', "") }));
    return { board, fields, scores, seats: this.terms.bots.length };
  }

  effects({ lines }) {
    return lines.map((text) => ({ text }));
  }

  /** The game's usual buttons, which stay put, and any other legal move. */
  offers(update) {
    const { legal, pending } = update;
    const others = legal.filter((command) => !this.usual.some((offer) => offer.command === command));
    return [...this.usual, ...others.map((command) => (this.lookalike ? JSON.parse(this.lookalike.button(command)) : { command }))].map((offer) => ({
      ...offer,
      refused: legal.includes(offer.command) ? undefined : this.whyNot(offer, update),
      isChosen: offer.command === pending || undefined,
    }));
  }

  whyNot(offer, { status, legal }) {
    return status !== "ongoing" ? "The game is over." : legal.length === 0 ? "It is not your turn." : "That cannot be done now.";
  }
}

/** Each seat has a survivor, and those who join later are dealt round the seats. */
class ZombicideLook extends PlainLook {
  scene = "zombicide";

  constructor(terms, table) {
    super(terms, table);
    this.first = JSON.parse(table.frame()).view;
  }

  nameOf(seat) {
    return this.first.survivors[seat].name;
  }

  seatOf(name, { survivors }) {
    return survivors.findIndex((survivor) => survivor.name === name) % this.terms.bots.length;
  }

  /** The town and the goal come from the config, and are not in the seat's view. */
  view({ view, seat }) {
    return { ...this.first, ...view, owed: view.owed.filter(({ survivor }) => this.seatOf(survivor, view) === seat) };
  }

  effects({ events }) {
    return events;
  }

  whyNot(offer, update) {
    const { view, seat, status } = update;
    const owed = view.owed[0];
    if (status !== "ongoing") return super.whyNot(offer, update);
    if (offer.survivor && this.seatOf(offer.survivor, view) !== seat) return `${offer.survivor} is another player's survivor.`;
    return owed && !offer.survivor ? `${owed.survivor} has a choice to make first.` : super.whyNot(offer, update);
  }
}

/**
 * The page's own scenes draw only a config that it can make itself: a preset, with the players that the table has.
 * Gives a game with that config, or null.
 */
function lookalikeOf({ game: id, preset, changed, bots }, { view }) {
  const game = GAMES.get(id);
  if (!game || !changed.every((key) => game.settings.some((setting) => setting.key === key))) return null;
  const survivors = game.scene === "zombicide" ? view.survivors.slice(0, bots.length).map(({ name }) => name).join(",") : "";
  const { table } = startLookalike(game, preset ?? "", { players: String(bots.length), survivors });
  return table && new Lookalike(table).seats() === bots.length ? table : null;
}
