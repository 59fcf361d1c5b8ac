"use strict";

/** `crypto.randomUUID` is missing from a page that is served without TLS. */
const randomName = () => crypto.getRandomValues(new Uint32Array(3)).join("-");

/** Asks the server. Gives its JSON, which may be a `rejection`, and the HTTP status as `code`. Throws if there is no answer. */
async function ask(path, body, token) {
  const response = await fetch(path, {
    ...(body && { method: "POST", body: JSON.stringify(body) }),
    headers: token ? { Authorization: `Bearer ${token}` } : {},
    signal: AbortSignal.timeout(15_000),
  });
  return { ...(await response.json()), code: response.status };
}

/**
 * A seat's line to its table, which comes back by itself after a break. The hearer has a method for each type of message,
 * `lost()` for a break, and `refused(rejection)` for the end.
 */
class Connection {
  /** The server speaks every ten seconds. */
  static SILENCE = 25_000;
  static LONGEST_WAIT = 5000;
  /** The last step that was heard of. */
  step = -1;
  isAlone = false;
  failures = 0;

  constructor(table, token, hearer) {
    Object.assign(this, { table, token, hearer });
    this.open();
  }

  open() {
    const { token, step, isAlone: alone } = this;
    this.socket = new WebSocket(new URL(`tables/${this.table}/socket`, location.href.replace(/^http/, "ws")));
    this.socket.onopen = () => this.send({ token, step, alone });
    this.socket.onmessage = ({ data }) => this.hear(JSON.parse(data));
    this.socket.onclose = () => this.reopen();
    this.expectWord();
  }

  expectWord() {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.reopen(), Connection.SILENCE);
  }

  close() {
    clearTimeout(this.timer);
    this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
  }

  reopen() {
    this.close();
    this.timer = setTimeout(() => this.open(), Connection.waitAfter(this.failures++));
    this.hearer.lost();
  }

  /** Opens it again, and has the server close the seat's other sockets. */
  keepOthersOut() {
    this.isAlone = true;
    this.close();
    this.open();
  }

  static waitAfter(failures) {
    return Math.min(Connection.LONGEST_WAIT, 250 * 2 ** failures);
  }

  static willPass(status) {
    return status === 429 || status >= 500;
  }

  hear(word) {
    this.expectWord();
    if (word.type === "update") Object.assign(this, { step: word.step, failures: 0 });
    if (word.type !== "rejection") return this.hearer[word.type]?.(word);
    if (Connection.willPass(word.status)) return this.reopen();
    this.close();
    this.hearer.refused(word.rejection);
  }

  send(word) {
    if (this.socket.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(word));
  }

  /** Sends a move until it is answered. Its id is the same each time, so it is played once. */
  async move(command, step) {
    const move = { command, step, id: randomName() };
    for (let failures = 0; ; failures++) {
      const answer = await ask(`tables/${this.table}/moves`, move, this.token).catch(() => null);
      if (answer && !Connection.willPass(answer.code)) return answer;
      await new Promise((resume) => setTimeout(resume, Connection.waitAfter(failures)));
    }
  }
}
