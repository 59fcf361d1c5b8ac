"use strict";

/** Who is at the table, whose turn it is, and what has happened. */
const room = {
  LINES_SHOWN: 200,
  /** The seats that have a socket, or null while we have none ourselves. */
  present: null,

  /** `noteOn(seat)` says what a seat is doing, and `awaited` are those that hold the game up. */
  show({ terms, game, look }, { headline, isOurs, awaited, noteOn }) {
    const text = this.present ? headline : "Not connected. Trying again…";
    say(byId("turn"), text);
    byId("turn").className = !this.present ? "problem" : isOurs ? "yours" : "";
    document.title = `${text} · ${game.title}`;
    byId("seats").replaceChildren(...terms.bots.map((bot, seat) => {
      const isHere = Boolean(bot || this.present?.includes(seat));
      const who = seat === terms.seat ? "you" : bot ? "bot" : isHere ? "here" : this.present ? "away" : "";
      return el("li", { className: `${isHere ? "" : "away"} ${awaited.includes(seat) ? "awaited" : ""}` },
        el("b", {}, look.nameOf(seat)), " ", el("span", { className: "quiet" }, [who, noteOn(seat)].filter(Boolean).join(", ")));
    }));
    invitations.show(look, this.present ?? []);
  },

  tell(lines) {
    if (lines.length === 0) return;
    const log = byId("log");
    log.querySelectorAll(".latest").forEach((line) => (line.className = ""));
    log.append(...lines.slice(-this.LINES_SHOWN).map((text) => el("p", { className: "latest" }, text)));
    while (log.children.length > this.LINES_SHOWN) log.firstChild.remove();
    log.scrollTop = log.scrollHeight;
  },
};

/** The links to the other seats. Only the tab that made the table has them, and it shows those of the seats that are away. */
const invitations = {
  seats: [],

  keep(table, seats) {
    sessionStorage.setItem(`referee.table.${table}`, JSON.stringify(seats));
  },

  takeUp(table) {
    this.seats = JSON.parse(sessionStorage.getItem(`referee.table.${table}`) ?? "[]")
      .map(({ seat, token }) => ({ seat, link: new URL(`#${table}/${token}`, location.href).href }));
    byId("link-note").textContent = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname)
      ? "These links work only on this computer. For others, start the server with --host 0.0.0.0, and open this page by the computer's own address."
      : "Whoever has a link has that seat, and sees its secrets.";
  },

  show(look, present) {
    const away = this.seats.filter(({ seat }) => !present.includes(seat));
    const shown = away.map(({ seat }) => seat).join();
    if (shown === this.shown) return;
    this.shown = shown;
    byId("invitations").hidden = away.length === 0;
    refill(byId("links"), away.flatMap(({ seat, link }) => {
      const field = el("input", { readOnly: true, value: link, ariaLabel: `The link for ${look.nameOf(seat)}`, onfocus: () => field.select() });
      return [el("span", {}, look.nameOf(seat)), field, el("button", { onclick: (event) => this.copy(field, event) }, "Copy")];
    }));
  },

  /** `navigator.clipboard` is missing from a page that is served without TLS. */
  copy(field, event) {
    field.select();
    const isCopied = document.execCommand("copy");
    message.show(isCopied ? "Copied." : "The browser would not copy it. It is selected, for you to copy.");
    if (!isCopied) event.stopPropagation();
  },
};
