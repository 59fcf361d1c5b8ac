"use strict";

/**
 * One game's tab: its table, its scene, and its part in the panels that all games share. A scene has `root`, `reset(frame)`,
 * `show(frame)`, `draw(time)` and `actions(offered)`. One that `isRealTime` keeps its own clock; the others are paced here.
 *
 * `setup` is what the game in play was started from, and `draft` is what the form shows.
 */
class Sitting {
  isShown = false;
  isWatching = false;
  isOpening = false;
  nextBotMove = 0;

  /** Takes up the game that the browser has kept, or else starts one. */
  constructor(game) {
    this.game = game;
    this.id = game.id;
    this.scene = new SCENES[game.scene](this);
    this.actions = new ActionPanel(el("div"), this);
    this.owed = new ActionPanel(el("div"), this);
    this.keeper = new Keeper(this);
    const setup = setups.first(game);
    this.adopt(setup, setups.start(game, setup));
    this.ready = this.keeper.known === null ? this.keeper.touch() : this.takeUp(this.keeper.known);
  }

  async takeUp(text) {
    let record;
    try {
      record = records.parse(text);
      this.adopt(record.setup, await this.replay(record));
    } catch (error) {
      if (record) this.keeper.setAside(text);
      message.problem(`Your last game of ${this.game.title} could not be taken up, so this is a new one. ${error.message}`);
      this.keeper.touch();
    }
  }

  /** Replaces the game with a record's, and tells whether it was set aside. If that throws, the game stays. */
  async open(record) {
    await this.ready;
    this.rest();
    return this.replace(record.setup, await this.replay(record));
  }

  async replay(record) {
    if (record.game !== this.id) throw new Error("It is a record of another game.");
    if (this.isOpening) throw new Error("Another game is still being opened.");
    let isStopped = false;
    try {
      return await records.replay(record, (percent) => {
        if (isStopped) throw new Error("You stopped it.");
        this.showOpening(true);
        message.show(`Replaying ${this.game.title}… ${percent - (percent % 10)}%`, { button: "Stop", onClose: () => (isStopped = true) });
      });
    } finally {
      if (this.isOpening) message.hide();
      this.showOpening(false);
    }
  }

  showOpening(isOpening) {
    this.isOpening = isOpening;
    if (this.isShown) document.querySelector("main").inert = isOpening;
  }

  /** Takes over the page. */
  enter() {
    this.isShown = true;
    document.title = `${this.game.title} · Referee playground`;
    document.body.className = this.scene.isRealTime ? "real-time" : "";
    byId("stage").querySelector(".scene")?.remove();
    byId("stage").prepend(this.scene.root);
    byId("actions").replaceChildren(this.actions.root);
    byId("owed").replaceChildren(this.owed.root);
    byId("odds-panel").hidden = Boolean(this.scene.isRealTime);
    byId("log").ariaLive = this.scene.isRealTime ? "off" : "polite";
    byId("previous").disabled = this.keeper.previous === null;
    this.showOpening(this.isOpening);
    setupForm.build(this.game);
    setupForm.show(this);
    this.redraw();
  }

  leave() {
    this.rest();
    this.keeper.flush();
    this.isShown = false;
  }

  /** Starts a game from the form, with some changes, and tells whether it could. If not, the present game stays. */
  start(changes = {}) {
    this.draft = { ...this.draft, ...changes };
    const setup = { ...this.draft, seed: this.draft.seed.trim() || setups.randomSeed() };
    const started = setups.start(this.game, setup);
    if (started.isProblem) this.complain(started);
    else this.replace(setup, started);
    return !started.isProblem;
  }

  /** As `start`, and then play begins. */
  startWith(changes) {
    if (!this.start(changes)) return;
    this.scene.begin?.();
    keyRouter.giveBack();
    byId("stage").scrollIntoView({ block: "nearest" });
  }

  complain(report) {
    this.report = report;
    setupForm.show(this);
    byId("notices").scrollIntoView({ block: "nearest" });
  }

  /** Has the form show the game in play again. */
  revert() {
    this.draft = this.setup;
    this.report = this.warnings;
    if (this.isShown) setupForm.show(this);
  }

  /** Goes back to the built-in levels. A game that is on them already goes on. */
  closeLevels() {
    if (this.setup.levels.length > 0) return this.startWith({ levels: [] });
    this.draft = { ...this.draft, levels: [] };
    this.report = this.warnings;
    setupForm.show(this);
  }

  replace(setup, started) {
    const wasPlayed = this.frame.steps > this.frame.firstStep;
    if (wasPlayed) this.keeper.setAside(JSON.stringify(records.of(this)));
    this.adopt(setup, started);
    this.keeper.touch();
    return wasPlayed;
  }

  adopt(setup, { table, ...warnings }) {
    Object.assign(this, { setup, table, warnings });
    this.actions.clear();
    this.owed.clear();
    this.revert();
    this.redraw();
  }

  play(command) {
    this.isWatching = false;
    const rejection = this.table.play(command);
    if (rejection === "") this.advance();
    this.showPanels();
    this.refuse(rejection);
  }

  /** Tells whether the key is a button's. */
  press(key) {
    return this.owed.press(key) || this.actions.press(key);
  }

  refuse(reason) {
    say(byId("rejection"), reason);
  }

  preview(command) {
    oddsPanel.preview(this, command);
  }

  /** Shows the scene the step that was just taken. */
  advance() {
    this.frame = JSON.parse(this.table.frame());
    const isOver = this.frame.status !== "ongoing";
    if (isOver) this.isWatching = false;
    this.scene.show(this.frame);
    announcer.tell(this.frame.news, isOver ? [promptPanel.ending(this.frame)] : []);
    message.expire();
    this.keeper.touch();
  }

  seek(step) {
    this.table.seek(step);
    this.redraw();
    this.keeper.touch();
  }

  /** Shows the table's step afresh, with nothing moving. */
  redraw() {
    this.isWatching = false;
    this.frame = JSON.parse(this.table.frame());
    if (!this.isShown) return;
    announcer.clear();
    logPanel.clear();
    this.scene.reset(this.frame);
    this.showPanels();
  }

  /** Undo is -1 and redo is 1. In real time they go by a second. */
  nudge(way) {
    this.seek(this.frame.step + way * (this.frame.view.ticksPerSecond ?? 1));
  }

  watch(isOn) {
    this.isWatching = isOn && this.frame.status === "ongoing";
    if (this.isWatching) this.scene.begin?.();
    this.showPanels();
  }

  get pace() {
    return this.isWatching ? Number(byId("pace").value) : 1;
  }

  /** Stops whatever moves by itself. */
  rest() {
    if (!this.isShown) return;
    if (this.scene.isRealTime) this.scene.pause();
    else this.watch(false);
  }

  animate(time) {
    if (this.isWatching && !this.scene.isRealTime && time >= this.nextBotMove) {
      this.nextBotMove = time + this.scene.botMillis / this.pace;
      this.table.playBot();
      this.advance();
      this.showPanels();
    }
    this.scene.draw(time);
  }

  showPanels() {
    timelinePanel.show(this);
    logPanel.show(this);
    this.refuse("");
    const groups = this.scene.isRealTime ? [] : this.scene.actions(JSON.parse(this.table.offers()).actions);
    promptPanel.show(this, groups.filter(({ isOwed }) => isOwed));
    if (this.scene.isRealTime) return this.scene.showPanels();
    this.actions.show(groups.filter(({ isOwed }) => !isOwed));
    oddsPanel.refresh(this);
  }
}
