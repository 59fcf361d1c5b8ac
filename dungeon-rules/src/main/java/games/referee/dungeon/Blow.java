package games.referee.dungeon;

import games.referee.core.Dice;

/**
 * The rolls of one blow, and what came of them. Where a side threw more than plain dice, a {@link
 * DungeonEvent.DiceRolled} comes first and names them, and here it has the {@code 1d1} that gives its total.
 *
 * @param attack the attacker's dice
 * @param attackRoll their total
 * @param defence the defender's dice
 * @param defenceRoll their total
 * @param damage by how much the attack beat the defence, or 0; it may be more than the defender had
 * @param hpLeft the defender's HP afterwards
 * @param counter whether the blow answers an attack
 */
public record Blow(
        Dice attack, int attackRoll, Dice defence, int defenceRoll, int damage, int hpLeft, boolean counter) {}
