"use strict";

/**
 * Keeps two browsers in one rollback game, though either may be reloaded. The server only passes their words on:
 *
 * - `ask`, from one that has no game, with how much of one it has `kept`. It names the pairing anew.
 * - `history`, the answer. If neither has a game, the one that has kept more starts from that, and answers.
 * - `play`, with a rollback packet. One that does not fit makes the hearer give its game up and ask.
 *
 * A `round` counts the games at the table, each of which has its own dice.
 */
class Pairing {
  static KEY = "referee.together";
  static NOTHING = { round: 0, frames: 0, history: "" };
  peer = null;
  unread = null;
  name = randomName();
  isOtherReady = false;

  /** The host has `peerFor(round)`, `started(isNewRound)` and `isReady`. */
  constructor(connection, seat, host) {
    Object.assign(this, { seat, host, table: connection.table });
    this.relay = new Relay(connection, (word) => this.hear(word));
    const stored = JSON.parse(localStorage.getItem(Pairing.KEY));
    this.kept = stored?.table === this.table ? stored : Pairing.NOTHING;
    this.round = this.kept.round;
  }

  /** The game so far. */
  record() {
    if (!this.peer) return this.kept;
    return { round: this.round, frames: JSON.parse(this.peer.frame()).step, history: runs.fold(this.peer.history()) };
  }

  /** In case the other browser has gone too by the time that we are back. */
  store() {
    const record = this.record();
    if (record.history) localStorage.setItem(Pairing.KEY, JSON.stringify({ ...record, table: this.table }));
  }

  /** Any word may be lost, so this is called again and again. */
  speak() {
    this.catchUp();
    const { name, round, peer } = this;
    this.relay.send(peer
      ? { type: "play", name, round, packet: peer.packet(), isReady: this.host.isReady }
      : { type: "ask", name, kept: { round, frames: this.kept.frames } });
  }

  hear(word) {
    if (word.type === "ask") this.answer(word);
    else if (word.type === "history" && word.name === this.name && !this.peer) this.start(word);
    else if (word.type === "play" && this.peer) this.play(word);
  }

  answer({ name, kept }) {
    const lead = this.kept.round - kept.round || this.kept.frames - kept.frames || (this.seat === 0 ? 1 : -1);
    if (!this.peer && lead > 0) this.start(this.kept);
    this.catchUp();
    if (!this.peer) return;
    this.name = name;
    this.isOtherReady = false;
    this.relay.send({ ...this.record(), type: "history", name });
  }

  start({ round, history = "" }) {
    const peer = this.host.peerFor(round);
    const refusal = history && peer.rejoin(runs.unfold(history));
    if (refusal) {
      this.kept = Pairing.NOTHING;
      return message.problem(`The game could not be taken up. ${refusal}`);
    }
    const isNewRound = round !== this.round;
    Object.assign(this, { peer, round, unread: null, isOtherReady: false });
    this.host.started(isNewRound);
  }

  play({ name, round, packet, isReady }) {
    if (name !== this.name) return this.giveUp();
    if (round > this.round) this.start({ round });
    if (round < this.round) return;
    this.isOtherReady = isReady;
    this.unread = packet;
  }

  /** A packet repeats all that we have not acknowledged, so only the newest is read, and a slow device gets no backlog. */
  catchUp() {
    if (this.peer && this.unread && this.peer.receive(1 - this.seat, this.unread)) this.giveUp();
    this.unread = null;
  }

  giveUp() {
    Object.assign(this, { kept: this.record(), peer: null, name: randomName(), isOtherReady: false });
  }
}
