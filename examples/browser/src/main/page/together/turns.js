"use strict";

/** A seat at a turn-based table. The server has the game: this sends it commands, and shows what it tells the seat. */
class TurnSitting {
  isSending = false;

  constructor(connection, terms, game, look) {
    Object.assign(this, { connection, terms, game, look });
    this.scene = new SCENES[look.scene](this);
    this.scene.chosen = look.nameOf(terms.seat);
    this.actions = new ActionPanel(byId("actions").appendChild(el("div")), this);
    this.owed = new ActionPanel(byId("owed").appendChild(el("div")), this);
  }

  update(update) {
    const { seat, step, status, side, undone } = update;
    const before = this.standing;
    const undo = step === before?.step + 1 ? "A move was taken back." : "Some of these moves were taken back.";
    const lines = undone ? [...update.lines, undo] : update.lines;
    const hasRivals = status === "won" && this.terms.bots.length > 1 && !this.terms.cooperative;
    this.standing = update;
    this.step = Math.max(step, this.step ?? 0);
    this.frame = { status, seat, winner: hasRivals ? side : undefined, view: this.look.view(update), effects: this.look.effects({ ...update, lines }) };
    if (!before) this.scene.reset(this.frame);
    else if (before.step !== step) this.scene.show(this.frame);
    room.tell(lines);
    this.showPanels();
  }

  /** A second press before the answer does nothing, as it was made without seeing what the first one did. */
  async play(command) {
    if (this.isSending) return;
    this.isSending = true;
    byId("actions-panel").ariaBusy = "true";
    this.refuse("");
    message.expire();
    const { rejection, step } = await this.connection.move(command, this.step);
    this.isSending = false;
    byId("actions-panel").ariaBusy = null;
    if (rejection) this.refuse(rejection.code === "stale-step" ? "Someone else moved first. Look, and try again." : rejection.message);
    else this.step = Math.max(step, this.step);
  }

  press(key) {
    return this.owed.press(key) || this.actions.press(key);
  }

  refuse(reason) {
    say(byId("rejection"), reason);
  }

  showPanels() {
    const groups = this.scene.actions(this.look.offers(this.standing));
    promptPanel.show(this, groups.filter(({ isOwed }) => isOwed));
    this.actions.show([...groups.filter(({ isOwed }) => !isOwed), ...this.tableActions()]);
    this.showRoom();
  }

  /** The commands that are the table's own. */
  tableActions() {
    const { seat, wantUndo, awaited } = this.standing;
    const isAsked = wantUndo.length > 0;
    const undo = {
      name: "undo", keys: ["u"], label: isAsked && wantUndo[0] !== seat ? "Allow undo" : "Ask to undo", command: isAsked ? "allow-undo" : "undo",
      className: isAsked ? "due" : "", refused: wantUndo.includes(seat) && "The others have yet to agree.",
    };
    const goOn = { label: "Bots go on", command: "go-on", className: "due" };
    const buttons = [this.terms.undo && undo, awaited.some((each) => this.terms.bots[each]) && goOn].filter(Boolean);
    return buttons.length === 0 ? [] : [{ title: "Table", width: 12, buttons }];
  }

  showRoom() {
    const { seat, status, awaited, pending, wantUndo } = this.standing;
    const isOurs = awaited.includes(seat);
    const names = (seats) => new Intl.ListFormat("en").format(seats.map((each) => this.look.nameOf(each)));
    const turn = status !== "ongoing" ? promptPanel.ending(this.frame)
      : isOurs ? "Your turn" : `${pending ? `You chose “${pending}”. ` : ""}Waiting for ${names(awaited)}`;
    const undo = wantUndo.length > 0 && !wantUndo.includes(seat) ? ` · ${names([wantUndo[0]])} asks to undo` : "";
    const noteOn = (each) => (wantUndo.includes(each) ? "wants to undo" : awaited.includes(each) ? "to move" : "");
    room.show(this, { headline: turn + undo, isOurs, awaited, noteOn });
  }
}
