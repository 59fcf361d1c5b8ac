"use strict";

/** The tank scene with one player at this keyboard. Pausing is not being ready, so it is no move in the game. */
class SharedTankScene extends TankScene {
  idle = "tick";

  reset(frame) {
    super.reset(frame);
    this.controls = new TankControls(1, frame.view.ticksPerSecond);
    const [driving] = tankChrome.keys(1);
    const others = el("div", {}, el("kbd", {}, "P"), " pause, ", el("kbd", {}, "M"), " mute");
    this.sitting.actions.root.replaceChildren(driving, el("div", { className: "group" }, el("span", {}, "Game"), others));
  }

  begin() {
    this.sound.wake();
    this.sitting.begin();
  }

  pause() {
    this.controls.releaseAll();
    this.sitting.wantsToPlay = false;
  }

  togglePause() {
    if (this.sitting.wantsToPlay && !this.sitting.isFinished) this.pause();
    else this.begin();
  }

  keyDown(event) {
    const own = { Enter: this.begin, NumpadEnter: this.begin, KeyP: this.togglePause, Escape: this.pause }[event.code];
    if (!own) return super.keyDown(event);
    if (!event.repeat) own.call(this);
    return true;
  }

  tick() {
    this.sitting.tick(() => this.controls.poll(false));
  }

  draw(time) {
    const wasRunning = this.isRunning;
    this.isRunning = this.sitting.isRunning;
    if (this.isRunning && !wasRunning) this.stills = [{ view: this.view, banner: "Get ready", until: time + 1000 }];
    const { frame } = this.sitting;
    super.draw(time);
    if (this.sitting.frame !== frame) this.sitting.pairing.speak();
  }

  showPanels() {
    const { standing, wantsToPlay, isFinished, terms: { seat } } = this.sitting;
    const label = isFinished ? "Play again " : wantsToPlay ? "" : "I am ready ";
    this.status.replaceChildren(...tankChrome.status(this.view, this.controls.framesPerSecond()));
    if (this.shownMenu === standing + label) return;
    this.shownMenu = standing + label;
    const colour = el("b", { className: seat === 0 ? "first" : "second" }, seat === 0 ? "yellow" : "green");
    refill(this.menu, standing === "" ? [] : [el("div", { className: `overlay ${this.sitting.frame.status}` }, el("div", {},
      el("h3", {}, standing),
      el("p", { className: "quiet" }, "Your tank is the ", colour, " one."),
      label !== "" && tankChrome.button("ready", () => this.begin(), "primary", label, el("kbd", {}, "Enter"))))]);
  }
}

REAL_TIME_SCENES.tank = SharedTankScene;
