"use strict";

// The other end of a Counter. It has the same rules, and plays its way to the page's position.
importScripts("../referee.js", "../shell/bytes.js", "../shell/setup.js");

function oddsOf({ game, setup, commands, command }) {
  const { table } = setups.start(game, setup);
  const replaying = table.replay(commands);
  while (replaying.advance());
  return table.thoroughOdds(command);
}

onmessage = ({ data }) => postMessage(data.game ? oddsOf(data) : DiceCalculator.count(data.dice, data.mostTotals));
