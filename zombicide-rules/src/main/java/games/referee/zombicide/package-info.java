/**
 * A co-operative game of survivors against zombies. Start at {@link games.referee.zombicide.ZombicideRules} for the whole
 * game, or at {@link games.referee.zombicide.Survivor} for wounds, items and skills on their own.
 */
@NullMarked
package games.referee.zombicide;

import org.jspecify.annotations.NullMarked;
