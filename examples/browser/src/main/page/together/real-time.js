"use strict";

/** The scenes that two can play on rollback, by the name of the scene for one. */
const REAL_TIME_SCENES = {};

/** A seat in a real-time game. Each browser plays the whole game, and it runs while both players are there and ready. */
class RealTimeSitting {
  /** How often a game that stands still is told to the other browser. */
  static BEAT = 200;
  /** Whoever is ahead skips one frame in so many. */
  static SKIP = 8;
  pace = 1;
  wantsToPlay = false;
  ticks = 0;
  stalledTicks = 0;

  constructor(connection, terms, game, look) {
    Object.assign(this, { terms, game, look, table: connection.table, other: 1 - terms.seat });
    this.actions = { root: byId("actions").appendChild(el("div")) };
    this.scene = new REAL_TIME_SCENES[game.scene](this);
    this.pairing = new Pairing(connection, terms.seat, this);
    this.read(this.peerFor(this.pairing.round));
    this.scene.reset(this.frame);
    // A seat has one history of moves, so it cannot be played from two tabs.
    connection.keepOthersOut();
    setInterval(() => this.isOtherHere && this.pairing.speak(), RealTimeSitting.BEAT);
    document.addEventListener("visibilitychange", () => document.hidden && this.scene.pause());
    addEventListener("pagehide", () => this.pairing.store());
    addEventListener("blur", () => this.scene.controls.releaseAll());
  }

  peerFor(round) {
    return this.look.lookalike.peer(this.terms.seat, `${this.table} ${round}`, this.scene.idle);
  }

  read(peer) {
    const frame = JSON.parse(peer.frame());
    this.frame = { ...frame, status: frame.isOver ? frame.status : "ongoing" };
  }

  started(isNewRound) {
    if (isNewRound) this.wantsToPlay = false;
    this.read(this.pairing.peer);
    this.scene.reset(this.frame);
    byId("log").replaceChildren();
    room.tell(this.frame.lines);
  }

  get isFinished() {
    return this.frame.isOver || this.frame.desync !== "";
  }

  /** Once we have seen the end, the other must be let play on to it. */
  get isReady() {
    return this.wantsToPlay || this.isFinished;
  }

  get isOtherHere() {
    return Boolean(room.present?.includes(this.other));
  }

  get isRunning() {
    return this.wantsToPlay && !this.isFinished && this.isOtherHere && this.pairing.isOtherReady;
  }

  begin() {
    if (this.isFinished) this.pairing.start({ round: this.pairing.round + 1 });
    this.wantsToPlay = true;
    this.pairing.speak();
    message.expire();
  }

  /** `poll()` gives our move. A frame that is skipped leaves a tapped key for the next. */
  tick(poll) {
    this.pairing.catchUp();
    const { peer } = this.pairing;
    this.stalledTicks = peer?.isStalled() ? this.stalledTicks + 1 : 0;
    if (!peer || this.stalledTicks > 0 || (++this.ticks % RealTimeSitting.SKIP === 0 && peer.lead() > 1)) return;
    peer.advance(poll());
    this.read(peer);
    this.scene.show(this.frame);
    announcer.tell(this.frame.news);
    room.tell(this.frame.lines);
  }

  packet({ packet }) {
    this.pairing.relay.take(packet);
  }

  press() {
    return false;
  }

  /** What holds the game up, or how it ended. It is empty while the game runs smoothly. */
  get standing() {
    const other = this.look.nameOf(this.other);
    if (this.isFinished) return this.frame.desync || promptPanel.ending(this.frame);
    if (!room.present) return "Not connected";
    if (!this.isOtherHere) return `Waiting for ${other} to come`;
    if (!this.pairing.peer) return `Getting the game from ${other}`;
    if (!this.wantsToPlay) return this.pairing.isOtherReady ? `${other} is ready` : this.frame.step === 0 ? "Ready?" : "Paused";
    if (!this.pairing.isOtherReady) return `Waiting for ${other} to be ready`;
    return this.stalledTicks > this.frame.view.ticksPerSecond / 2 ? `Waiting for ${other} to catch up` : "";
  }

  showPanels() {
    this.scene.showPanels();
    this.showRoom();
  }

  showRoom() {
    const isReady = (seat) => (seat === this.other ? this.isOtherHere && this.pairing.isOtherReady : this.wantsToPlay);
    const awaited = this.isFinished ? [] : [0, 1].filter((seat) => !isReady(seat));
    const noteOn = (seat) => (awaited.length === 0 ? "" : isReady(seat) ? "ready" : "not ready");
    room.show(this, { headline: this.standing || "Playing", isOurs: awaited.includes(this.terms.seat), awaited, noteOn });
  }
}
