"use strict";

/** The tank game's loop. The library's keyboard gives each tick's action, and its frame clock says how many are due. */
class TankScene {
  /** A hurried bot gets this many milliseconds of a frame, so that the page still answers. */
  static BUDGET = 12;
  isRealTime = true;
  isRunning = false;
  field = new TankField();
  sound = new TankSound();
  nextPanels = 0;
  /** Still pictures to show between levels, as `{ view, banner, until }`. No tick passes meanwhile. */
  stills = [];

  constructor(sitting) {
    this.sitting = sitting;
    this.status = el("dl", { className: "status" });
    this.mute = el("button", { id: "mute", ariaPressed: "false", onclick: () => this.toggleMute() }, "Mute");
    this.menu = el("div");
    this.root = el("div", { className: "scene tank" },
      el("div", { className: "status-row" }, this.status, this.mute),
      el("div", { className: "screen" }, this.field.canvas, this.menu),
      tankChrome.touch(this));
  }

  reset({ view }) {
    this.before = this.view = view;
    this.controls = new TankControls(view.players.length, view.ticksPerSecond);
    this.isRunning = false;
    this.lastTime = null;
    this.stills = [];
    this.field.reset();
    this.sitting.actions.root.replaceChildren(...tankChrome.keys(view.players.length));
  }

  show({ view, effects, status }) {
    const isNewLevel = effects.some(({ type }) => type === "level-started");
    if (isNewLevel) {
      const until = performance.now() + 1100 / this.sitting.pace;
      this.stills = [{ view: { ...this.view, enemies: [], shells: [] }, banner: "Cleared!", until }];
      this.announce(view, until);
    }
    this.before = isNewLevel ? view : this.view;
    this.view = view;
    this.isRunning &&= status === "ongoing" && !view.paused;
    for (const effect of effects) {
      if (!(isNewLevel && effect.type.endsWith("-spawned"))) this.field.animate(effect, view);
      this.sound.play(effect);
    }
  }

  announce(view, from) {
    const banner = view.versus || view.mode === "survival" ? "Get ready" : [`Level ${view.level}`, view.levelName].filter(Boolean).join(": ");
    this.stills.push({ view, banner, until: from + 1000 / this.sitting.pace });
  }

  /** Starts the clock, at the beginning, after a pause, or from a step in the past. */
  begin() {
    if (this.isRunning || this.sitting.frame.status !== "ongoing") return;
    this.sound.wake();
    if (this.view.paused) this.take("resume");
    if (this.sitting.frame.step === 0) this.announce(this.view, performance.now());
    this.isRunning = true;
    this.sitting.showPanels();
  }

  pause() {
    this.controls.releaseAll();
    if (!this.isRunning) return;
    this.stills = [];
    this.take("pause");
    this.sitting.showPanels();
  }

  togglePause() {
    if (this.isRunning) this.pause();
    else this.begin();
  }

  quit() {
    this.stills = [];
    if (this.sitting.frame.status === "ongoing") this.sitting.play("quit");
  }

  toggleMute() {
    this.sound.isMuted = !this.sound.isMuted;
    this.mute.ariaPressed = String(this.sound.isMuted);
  }

  choosePlayers(players) {
    const leavesVersus = players === "1" && this.sitting.draft.preset === "versus";
    this.sitting.start({ settings: { ...this.sitting.draft.settings, players }, ...(leavesVersus && { preset: "campaign" }) });
  }

  /** Tells whether the key was the game's. */
  keyDown({ code, repeat, ctrlKey }) {
    const isTicking = this.isRunning && this.stills.length === 0;
    if (ctrlKey && !this.isRunning) return false;
    if (repeat && ["KeyP", "KeyM", "Enter"].includes(code)) return true;
    if (code === "KeyM") this.toggleMute();
    else if (code === "Enter" && !this.isRunning) this.menu.querySelector(".primary").click();
    else if (code === "KeyP" && !isTicking) this.togglePause();
    else if (code === "Escape" && !isTicking) this.quit();
    else return this.controls.press(code);
    return true;
  }

  keyUp({ code }) {
    this.controls.release(code);
  }

  take(command) {
    this.sitting.table.play(command);
    this.sitting.advance();
  }

  tick() {
    const command = this.controls.poll(false);
    if (!this.sitting.isWatching || !command.startsWith("tick")) return this.take(command);
    this.sitting.table.playBot();
    this.sitting.advance();
  }

  draw(time) {
    const due = this.controls.advance(Math.round(Math.min(1000, time - (this.lastTime ?? time)) * 1000));
    const deadline = performance.now() + TankScene.BUDGET;
    const wasRunning = this.isRunning;
    this.lastTime = time;
    if (this.stills[0]?.until < time) {
      this.stills.shift();
      this.field.reset();
    }
    for (let i = 0; i < due * this.sitting.pace && this.isRunning && this.stills.length === 0; i++) {
      if (i >= due && performance.now() > deadline) break;
      this.tick();
    }
    const [still] = this.stills;
    if (still) this.field.draw(still.view, still.view, 1, time, still.banner);
    else this.field.draw(this.before, this.view, this.isRunning ? this.controls.thousandths() / 1000 : 1, time);
    if (time >= this.nextPanels || wasRunning !== this.isRunning) {
      this.nextPanels = time + 100;
      this.sitting.showPanels();
    }
  }

  showPanels() {
    const { status, step, steps } = this.sitting.frame;
    this.status.replaceChildren(...tankChrome.status(this.view, this.controls.framesPerSecond()));
    const state = this.isRunning ? "running" : status !== "ongoing" ? status : steps === 0 ? "menu" : step < steps ? "rewound" : "paused";
    const { settings: { players }, preset } = this.sitting.setup;
    if (this.shownMenu === `${state} ${players} ${preset}`) return;
    this.shownMenu = `${state} ${players} ${preset}`;
    this.root.dataset.state = state;
    refill(this.menu, state === "running" ? [] : [this.menuFor(state)]);
  }

  menuFor(state) {
    const { id, title, summary } = this.sitting.game;
    const aim = this.view.versus ? "Take the other's base, or their last life." : "Destroy every enemy before they destroy you.";
    if (state === "menu") return tankChrome.menu(this.sitting, ...(id === "tank" ? ["TANK BATTLE", aim] : [title.toUpperCase(), `${summary}.`]));
    if (state === "paused" || state === "rewound") return tankChrome.halted(this, titled(state));
    return tankChrome.menu(this.sitting, promptPanel.ending(this.sitting.frame), this.view.versus ? "" : `${this.view.score} points`);
  }
}

SCENES.tank = TankScene;
