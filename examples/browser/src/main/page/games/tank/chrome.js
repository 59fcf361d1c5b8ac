"use strict";

/** All of the tank game that is not drawn: the status bar, the menus, the touch controls and the list of keys. */
const tankChrome = {
  MODES: { campaign: "Five levels, each harder", random: "One generated level", survival: "Endless, growing waves", versus: "Two players, a base each" },

  status(view, framesPerSecond) {
    const Time = `${Math.floor(view.elapsedSeconds / 60)}:${String(view.elapsedSeconds % 60).padStart(2, "0")}`;
    const hearts = view.players.map(({ id, lives }) => el("span", { className: id === 1 ? "first" : "second" }, `♥${lives}`));
    if (view.versus) return statusCells({ "Player 1": hearts[0], Time, "Player 2": hearts[1], FPS: framesPerSecond });
    return statusCells({
      Lives: hearts.flatMap((each, i) => (i === 0 ? [each] : [" ", each])),
      Enemies: view.enemiesLeft,
      [view.mode === "survival" ? "Wave" : "Level"]: view.level,
      Time,
      Score: view.score,
      FPS: framesPerSecond,
    });
  },

  button: (name, onclick, className, ...label) => el("button", { className, onclick, data: { name } }, ...label),

  menu(sitting, title, subtitle) {
    const players = ["1", "2"].map((count) => Object.assign(
      this.button(`players-${count}`, () => sitting.scene.choosePlayers(count), "", count === "1" ? "1 player" : "2 players"),
      { ariaPressed: String(sitting.setup.settings.players === count) }));
    // A finished game is followed by a new seed; the first game has the one that is shown.
    const seed = sitting.frame.status === "ongoing" ? {} : { seed: "" };
    // Versus takes two.
    const playersFor = (preset) => (preset === "versus" ? { settings: { players: "2" } } : {});
    const modes = Object.entries(this.MODES).map(([preset, about]) =>
      this.button(preset, () => sitting.startWith({ preset, ...seed, ...playersFor(preset) }), preset === sitting.setup.preset ? "primary" : "",
        el("b", {}, titled(preset)), el("small", {}, about)));
    return el("div", { className: `overlay ${sitting.frame.status}` },
      el("div", {}, el("h3", { role: "status" }, title), el("p", { className: "quiet" }, subtitle), el("div", { className: "row" }, players),
        el("div", { className: "modes" }, modes)));
  },

  /** A strip that leaves the field in view. */
  halted(scene, title) {
    return el("div", { className: "ending" },
      el("b", { role: "status" }, title),
      this.button("resume", () => scene.begin(), "primary", "Play on ", el("kbd", {}, "P")),
      this.button("quit", () => scene.quit(), "", "Quit ", el("kbd", {}, "Esc")));
  },

  keys(players) {
    const row = (title, ...parts) => el("div", { className: "group" }, el("span", {}, title), el("div", {}, parts));
    const key = (name) => el("kbd", {}, name);
    const first = [key("← ↑ ↓ →"), " drive, ", key("Space"), ...(players === 1 ? [" or ", key("Ctrl")] : []), " fire"];
    return [
      row(players === 1 ? "You" : "One", first),
      ...(players === 1 ? [] : [row("Two", key("W A S D"), " drive, ", key("F"), " fire")]),
      row("Game", key("P"), " pause, ", key("Esc"), " quit, ", key("M"), " mute"),
    ];
  },

  /** The controls press the same keys as a keyboard. A thumb may slide from one arrow to the next. */
  touch(scene) {
    const arrows = Object.entries({ up: "▲", left: "◀", right: "▶", down: "▼" }).map(([way, sign]) =>
      el("button", { ariaLabel: titled(way), tabIndex: -1, style: { "grid-area": way }, data: { code: `Arrow${titled(way)}` } }, sign));
    const pad = el("div", { className: "pad" }, arrows);
    const fire = el("button", { className: "fire", tabIndex: -1, data: { code: "Space" } }, "Fire");
    this.hold(scene, fire, () => fire);
    this.hold(scene, pad, ({ clientX, clientY }) => {
      const { left, top, width, height } = pad.getBoundingClientRect();
      const [dx, dy] = [clientX - left - width / 2, clientY - top - height / 2];
      return arrows[Math.abs(dx) > Math.abs(dy) ? (dx < 0 ? 1 : 2) : (dy < 0 ? 0 : 3)];
    });
    return el("div", { className: "touch" }, pad, this.button("pause", () => scene.togglePause(), "", "Pause"), fire);
  },

  hold(scene, area, buttonAt) {
    let held = null;
    const change = (button) => {
      if (button === held) return;
      if (held) scene.controls.release(held.dataset.code);
      if (button) scene.controls.press(button.dataset.code);
      held?.classList.remove("held");
      button?.classList.add("held");
      held = button;
    };
    area.onpointerdown = (event) => {
      area.setPointerCapture(event.pointerId);
      change(buttonAt(event));
    };
    area.onpointermove = (event) => held && change(buttonAt(event));
    area.onpointerup = area.onpointercancel = () => change(null);
    area.oncontextmenu = (event) => event.preventDefault();
  },
};
