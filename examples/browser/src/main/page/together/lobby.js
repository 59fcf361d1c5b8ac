"use strict";

/** The form that makes a table. It offers the server's games that two or more can play. */
const lobby = {
  form: byId("lobby"),
  /** The settings by which a game for one becomes a game for more. */
  SEATING: ["players", "survivors"],

  async open() {
    const { games, rejection } = await ask("games").catch(() => ({}));
    if (!games) return message.problem(rejection?.message ?? "Playing together needs Referee's server. Start it with “examples/run serve”, and open the address that it prints.");
    const place = ({ game }) => [...GAMES.keys(), game].indexOf(game);
    this.offers = games.filter(({ game, seats }) => seats > 1 || GAMES.get(game)?.settings.some(({ key }) => this.SEATING.includes(key)))
      .sort((one, other) => place(one) - place(other));
    this.form.elements.game.append(...this.offers.map(({ game }) => el("option", { value: game }, GAMES.get(game)?.title ?? titled(game))));
    this.form.elements.game.onchange = () => this.showTerms();
    byId("terms").oninput = () => this.showChairs();
    this.form.onsubmit = (event) => {
      event.preventDefault();
      this.make();
    };
    this.showTerms();
    this.form.hidden = false;
  },

  get offer() {
    return this.offers[this.form.elements.game.selectedIndex];
  },

  get isRealTime() {
    return GAMES.get(this.offer.game)?.scene in REAL_TIME_SCENES;
  },

  menu: (label, name, options) => el("label", {}, label, el("select", { name }, options.map(([value, text]) => el("option", { value }, text)))),

  showTerms() {
    const { game, summary, presets } = this.offer;
    const modes = GAMES.get(game)?.presets.filter(Boolean) ?? (presets.length > 0 ? ["", ...presets] : []);
    const typed = GAMES.get(game)?.settings.filter(({ key }) => key === "survivors") ?? [];
    byId("summary").textContent = `${summary}.`;
    byId("terms").replaceChildren(
      ...(modes.length > 1 ? [this.menu("Mode", "preset", modes.map((name) => [name, titled(name || "default")]))] : []),
      ...typed.map(({ key, initial }) => el("label", {}, `${titled(key)}, one for each player`, el("input", { name: key, value: initial }))));
    this.form.elements.undo.parentElement.hidden = this.isRealTime;
    byId("chairs").replaceChildren();
    this.showChairs();
  },

  /** The config's keys that the form sets. Rollback here is for two. */
  config() {
    const { survivors } = this.form.elements;
    if (this.isRealTime) return { players: 2 };
    return survivors && { survivors: survivors.value.split(",").map((name) => name.trim()) };
  },

  showChairs() {
    const names = this.config()?.survivors ?? Array.from({ length: this.offer.seats }, (_, seat) => `Player ${seat + 1}`);
    const chosen = [...byId("chairs").querySelectorAll("select")].map(({ value }) => value);
    const options = [["", "A person"], ...this.offer.bots.map((bot) => [bot, `Bot: ${bot}`])];
    byId("chairs").replaceChildren(...(this.isRealTime ? [] : names.map((name, seat) => this.menu(name, `seat-${seat}`, options))));
    byId("chairs").querySelectorAll("select").forEach((menu, seat) => (menu.value = chosen[seat] ?? ""));
    say(byId("refusal"), "");
  },

  async make() {
    const { preset, undo } = this.form.elements;
    const bots = Object.fromEntries([...byId("chairs").querySelectorAll("select")].map(({ value }, seat) => [seat, value]).filter(([, bot]) => bot));
    byId("make").disabled = true;
    const { table, seats, rejection } = await ask("tables", { game: this.offer.game, preset: preset?.value || null, config: this.config(), bots, undo: undo.checked })
      .catch(() => ({ rejection: { message: "The server did not answer." } }));
    byId("make").disabled = false;
    if (rejection) return say(byId("refusal"), rejection.message);
    const [own, ...others] = seats.filter(({ token }) => token);
    invitations.keep(table, others);
    location.hash = `${table}/${own.token}`;
  },
};
