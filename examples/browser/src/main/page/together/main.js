"use strict";

const announcer = new Announcer(byId("over"));
let connection;
let sitting;

/** Builds the page for a seat, from the table's terms and the first that is told of its game. */
function sitDown(terms, update) {
  const game = GAMES.get(terms.game) ?? { title: titled(terms.game), summary: "" };
  const table = lookalikeOf(terms, update);
  const look = new (table && game.scene === "zombicide" ? ZombicideLook : PlainLook)(terms, table);
  const isRealTime = Boolean(table) && game.scene in REAL_TIME_SCENES && terms.bots.length === 2 && !terms.bots.some(Boolean);
  document.querySelector("main").hidden = false;
  document.body.className = isRealTime ? "real-time" : "";
  byId("log").ariaLive = isRealTime ? "off" : "polite";
  sitting = new (isRealTime ? RealTimeSitting : TurnSitting)(connection, terms, game, look);
  byId("stage").prepend(sitting.scene.root);
  keyRouter.SHORTCUTS = {};
  keyRouter.listen(() => sitting);
  keyRouter.giveBack();
  requestAnimationFrame(function animate(time) {
    requestAnimationFrame(animate);
    sitting.scene.draw(time);
  });
}

const hearer = {
  seated(terms) {
    this.terms = terms;
  },

  update(update) {
    if (!sitting) {
      message.hide();
      sitDown(this.terms, update);
    }
    sitting.update?.(update);
  },

  present({ seats }) {
    room.present = seats;
    sitting?.showRoom();
  },

  packet(word) {
    sitting?.packet?.(word);
  },

  lost() {
    room.present = null;
    if (sitting) sitting.showRoom();
    else message.problem("The server does not answer. Trying again…");
  },

  refused({ code, message: reason }) {
    room.present = null;
    document.querySelector("main").hidden = true;
    document.title = "Not seated · Referee playground";
    message.show(reason, { isProblem: true, ...(code === "replaced"
      ? { button: "Take it back", onClose: () => location.reload() }
      : { button: "New table", onClose: () => location.assign("together.html") }) });
  },
};

/** A seat's address is `#table/token`. No browser sends that part to a server, so it is in no log. */
function followAddress() {
  const [, table, token] = location.hash.match(/^#([0-9a-f]+)\/([0-9a-f]+)$/) ?? [];
  if (table) {
    invitations.takeUp(table);
    connection = new Connection(table, token, hearer);
    // A browser may keep a page that has been left, socket and all.
    addEventListener("pagehide", () => connection.close());
    addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
    return;
  }
  if (location.hash !== "") message.problem("That is not a whole link to a seat. Ask for it again, or make a table.");
  lobby.open();
}

addEventListener("hashchange", () => location.reload());
followAddress();
