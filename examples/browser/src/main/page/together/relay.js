"use strict";

/** Carries values of any size to the other seat, in pieces that the server takes. One that has lost a piece is dropped. */
class Relay {
  /** Even if each character is escaped, a piece is under 64 KiB. */
  static PIECE = 10_000;
  pieces = [];

  constructor(connection, hear) {
    Object.assign(this, { connection, hear });
  }

  send(value) {
    const text = JSON.stringify(value);
    const count = Math.ceil(text.length / Relay.PIECE);
    for (let i = 0; i < count; i++) this.connection.send({ packet: `${i} ${count} ${text.slice(i * Relay.PIECE, (i + 1) * Relay.PIECE)}` });
  }

  take(packet) {
    const [, index, count, piece] = packet.match(/^(\d+) (\d+) (.*)/s) ?? [];
    if (index === "0") this.pieces = [];
    if (Number(index) !== this.pieces.length) return;
    this.pieces.push(piece);
    if (this.pieces.length === Number(count)) this.hear(JSON.parse(this.pieces.splice(0).join("")));
  }
}

/** A history is mostly the same line again and again. */
const runs = {
  fold: (text) => text.replace(/^(.+\n)\1+/gm, (run, line) => `${run.length / line.length}*${line}`),
  unfold: (text) => text.replace(/^(\d+)\*(.+\n)/gm, (run, count, line) => line.repeat(count)),
};
