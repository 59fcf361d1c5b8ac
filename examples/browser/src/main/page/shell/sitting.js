"use strict";

/**
 * One game's tab: its table, its scene, and the panels that all games share. A scene has `root`, `presets`, `show(frame)`,
 * `draw(time)` and `actions(legal)`. One that `isRealTime` keeps its own clock; the others are paced here.
 */
class Sitting {
  static ENDINGS = { won: "You win!", lost: "You lose", drawn: "A draw", abandoned: "You quit" };
  isWatching = false;
  nextBotMove = 0;
  logged = -1;

  constructor(id, Scene) {
    this.id = id;
    this.scene = new Scene(this);
    this.choices = setupForm.defaults(this.scene.presets);
  }

  /** Takes over the page. */
  enter() {
    document.body.className = `${this.id}-chosen`;
    byId("stage").replaceChildren(this.scene.root);
    byId("odds-panel").hidden = Boolean(this.scene.isRealTime);
    byId("log").ariaLive = this.scene.isRealTime ? "off" : "polite";
    setupForm.show(this);
    setupForm.report({ notices: [] }, false);
    if (this.table) this.seek(this.frame.step);
    else this.start();
  }

  /** Starts a game from the choices, and tells whether it could. If not, the present game stays. */
  start() {
    const table = setupForm.start(this.id, this.choices);
    if (table === null) return false;
    this.table = table;
    this.isWatching = false;
    this.logged = -1;
    this.frame = JSON.parse(table.frame());
    this.scene.reset(this.frame);
    this.showPanels();
    return true;
  }

  /** Starts a game with some choices changed, as the form would. */
  startWith(changes) {
    setupForm.readInto(this.choices);
    Object.assign(this.choices, changes);
    setupForm.show(this);
    if (!this.start()) return;
    this.scene.begin?.();
    byId("stage").focus({ preventScroll: true });
  }

  play(command) {
    this.isWatching = false;
    const rejection = this.table.play(command);
    if (rejection === "") this.advance();
    this.showPanels();
    byId("rejection").textContent = rejection;
  }

  /** Shows the scene the step that was just taken. */
  advance() {
    this.frame = JSON.parse(this.table.frame());
    if (this.frame.status !== "ongoing") this.isWatching = false;
    this.scene.show(this.frame);
  }

  seek(step) {
    this.isWatching = false;
    this.logged = -1;
    this.table.seek(step);
    this.frame = JSON.parse(this.table.frame());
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
    this.showTimeline();
    this.showLog();
    byId("rejection").textContent = "";
    if (this.scene.isRealTime) return this.scene.showPanels();
    actionPanel.show(this, this.scene.actions(JSON.parse(this.table.legal()).actions));
    oddsPanel.refresh(this);
    this.showEnding();
  }

  showTimeline() {
    const { step, steps, status } = this.frame;
    Object.assign(byId("slider"), { max: steps, value: step });
    byId("step").textContent = `${step} / ${steps}`;
    byId("undo").disabled = step === 0;
    byId("redo").disabled = step === steps;
    byId("bot").disabled = status !== "ongoing";
    byId("bot").ariaPressed = String(this.isWatching);
  }

  /** Lines are added, not redrawn, so that a screen reader tells only the new ones. */
  showLog() {
    const { told } = this.frame;
    if (told === this.logged) return;
    const log = byId("log");
    const { lines } = JSON.parse(this.table.log());
    if (this.logged < 0) log.replaceChildren();
    log.append(...lines.slice(this.logged < 0 ? 0 : this.logged - told).map(({ text }) => el("p", {}, text)));
    while (log.children.length > lines.length) log.firstChild.remove();
    lines.forEach(({ step }, i) => log.children[i].classList.toggle("latest", step === lines.at(-1).step));
    log.scrollTop = log.scrollHeight;
    this.logged = told;
  }

  showEnding() {
    this.scene.root.querySelector(".ending")?.remove();
    if (this.frame.status === "ongoing") return;
    const again = el("button", { className: "primary", onclick: () => this.startWith({ seed: "" }) }, "Play again");
    const ending = el("div", { className: "ending", role: "status" }, el("b", {}, Sitting.ENDINGS[this.frame.status]), again);
    this.scene.root.querySelector(".screen, .town").append(ending);
  }
}
