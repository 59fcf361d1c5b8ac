package games.referee.dungeon;

import games.referee.core.DiceExpression;

/** What a creature rolls in a fight, just as it is thrown. */
public record CombatDice(DiceExpression attack, DiceExpression defence) {}
