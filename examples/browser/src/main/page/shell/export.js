"use strict";

/** Shows the commands up to the present step, and the harness command that replays them. */
function showExport({ id, table }) {
  const file = `${id}-commands.txt`;
  const link = byId("download");
  URL.revokeObjectURL(link.href);
  byId("command-line").textContent = `${table.commandLine()} < ${file}`;
  byId("commands").value = table.commands();
  link.href = URL.createObjectURL(new Blob([byId("commands").value], { type: "text/plain" }));
  link.download = file;
  byId("export-dialog").showModal();
}
