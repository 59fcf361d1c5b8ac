"use strict";

/** The ways to take a game elsewhere: a link, a file for this page, and commands for the harness. */
const exportDialog = {
  async show(sitting) {
    const { id, table, frame } = sitting;
    const commands = table.commands();
    byId("command-line").textContent = `${table.commandLine()} < ${id}-commands.txt`;
    // The other seats' commands may be secrets.
    const isSecret = frame.seat >= 0 && frame.status === "ongoing";
    byId("commands").value = isSecret ? "The commands are shown once the game is over." : commands;
    this.offer(byId("download"), `${id}-commands.txt`, commands);
    this.offer(byId("download-game"), `${id}-game.json`, JSON.stringify(records.of(sitting), null, 2));
    const link = await records.toLink(records.of(sitting, commands)).catch((error) => error);
    const isLink = typeof link === "string";
    byId("link").value = isLink ? link : "";
    byId("link").hidden = byId("copy-link").hidden = !isLink;
    byId("link-note").textContent = !isLink ? `This game has no link. ${link.message}`
      : location.protocol === "file:" ? "The page was opened as a file, so the link works only on this computer." : "";
    byId("export-dialog").showModal();
  },

  offer(anchor, name, text) {
    URL.revokeObjectURL(anchor.href);
    Object.assign(anchor, { download: name, href: URL.createObjectURL(new Blob([text], { type: "text/plain" })) });
  },

  async copyLink() {
    byId("link").select();
    try {
      await navigator.clipboard.writeText(byId("link").value);
      byId("link-note").textContent = "Copied.";
    } catch {
      byId("link-note").textContent = "The browser would not copy it. It is selected, for you to copy.";
    }
  },
};
