"use strict";

const GAMES = new Map(JSON.parse(Setup.games()).games.map((game) => [game.id, game]));
/** A game holds its level files, and JSON may make them longer. */
const MOST_FILE_BYTES = 100_000_000;
const announcer = new Announcer(byId("over"));
const sittings = new Map();
let sitting;

function listGames() {
  const link = ({ id, title, summary }) => el("a", { href: `#${id}`, title: summary }, title);
  const shelves = Map.groupBy(GAMES.values(), ({ heading }) => heading);
  byId("more").before(...shelves.get("").map(link));
  shelves.delete("");
  byId("more-games").prepend(...[...shelves].flatMap(([heading, games]) => [el("h2", {}, heading), ...games.map(link)]));
}

function sittingOf(id) {
  if (!sittings.has(id)) sittings.set(id, new Sitting(GAMES.get(id)));
  return sittings.get(id);
}

function showGame(id) {
  history.replaceState(null, "", `#${id}`);
  if (sitting?.id !== id) {
    sitting?.leave();
    sitting = sittingOf(id);
    sitting.enter();
  }
  document.querySelectorAll("nav a").forEach((link) => (link.ariaCurrent = link.getAttribute("href") === `#${id}` ? "page" : null));
  keyRouter.giveBack();
}

/** The address is `#game`, or `#game/code` for a link to a game in progress. */
function followAddress() {
  const [, id, code] = location.hash.match(/^#?([^/]*)(?:\/(.*))?/s);
  showGame(GAMES.has(id) && (code === undefined || !sitting) ? id : sitting?.id ?? [...GAMES.keys()][0]);
  if (code !== undefined) openRecord("The link", () => records.fromLink(code));
  else if (id !== "" && !GAMES.has(id)) message.problem(`This page has no game called "${id.slice(0, 60)}".`);
}

/** Opens what `read` gives, or says why not and leaves every game as it is. */
async function openRecord(source, read) {
  try {
    const record = await read();
    const wasSetAside = await sittingOf(record.game).open(record);
    showGame(record.game);
    const note = record.step === undefined ? ` It holds only commands, so they were played on the form's set-up, with seed ${record.setup.seed}.` : "";
    message.show(`${source} is open at step ${sitting.frame.step}.${note}${wasSetAside ? " The game that it replaced is under Previous game." : ""}`);
  } catch (error) {
    message.problem(`${source} was not opened. ${error.message}`);
  }
}

async function readRecord(file) {
  if (file.size > MOST_FILE_BYTES) throw new Error(`It is over ${MOST_FILE_BYTES / 1e6} MB.`);
  const { id, draft } = sitting;
  const text = (await file.text()).trimEnd();
  if (text === "") throw new Error("It is empty.");
  return /^\s*[{[]/.test(text) ? records.parse(text) : { game: id, setup: draft, commands: text };
}

/** Has a button ask for files. The input is emptied, so that the same file can be chosen again. */
function onFiles(button, input, use) {
  button.onclick = () => input.click();
  input.onchange = () => {
    const files = [...input.files];
    input.value = "";
    if (files.length > 0) use(files);
  };
}

function putAway() {
  sitting.scene.pause?.();
  sittings.forEach(({ keeper }) => keeper.flush());
}

keyRouter.listen(() => sitting);
addEventListener("hashchange", followAddress);
addEventListener("blur", () => sitting.scene.pause?.());
addEventListener("pagehide", () => {
  sitting.rest();
  putAway();
});
document.addEventListener("visibilitychange", () => document.hidden && putAway());
addEventListener("click", ({ target }) => target.closest("summary") || (byId("more").open = false));

byId("undo").onclick = () => sitting.nudge(-1);
byId("redo").onclick = () => sitting.nudge(1);
byId("slider").oninput = (event) => sitting.seek(event.target.valueAsNumber);
byId("bot").onclick = () => sitting.watch(!sitting.isWatching);
byId("again").onclick = byId("shuffle").onclick = () => sitting.startWith({ seed: "" });
byId("copy-link").onclick = () => exportDialog.copyLink();
byId("export").onclick = () => {
  sitting.rest();
  exportDialog.show(sitting);
};
onFiles(byId("open-game"), byId("game-file"), ([file]) => openRecord(`"${file.name}"`, () => readRecord(file)));
byId("previous").onclick = () => openRecord("The previous game", () => records.parse(sitting.keeper.previous));

setupForm.form.onsubmit = (event) => {
  event.preventDefault();
  sitting.startWith({});
};
setupForm.form.oninput = setupForm.form.onchange = () => {
  sitting.draft = setupForm.read(sitting.draft);
  setupForm.showDifferences(sitting);
};
byId("revert").onclick = () => sitting.revert();
byId("close-level").onclick = () => sitting.closeLevels();
onFiles(byId("open-level"), setupForm.form.elements.level, (files) => {
  const opener = sitting;
  setups.readLevels(files).then(
    (levels) => opener.isShown && opener.startWith({ levels }),
    (error) => opener.isShown && opener.complain({ isProblem: true, notices: [{ message: `The file cannot be read: ${error.message}` }] }));
});

// The other panels grow and shrink, and the latest line must stay in view.
new ResizeObserver(([{ target }]) => (target.scrollTop = target.scrollHeight)).observe(byId("log"));

listGames();
followAddress();
requestAnimationFrame(function animate(time) {
  requestAnimationFrame(animate);
  sitting.animate(time);
});
