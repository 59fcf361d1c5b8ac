package games.referee.lab;

import java.math.BigInteger;

/**
 * How large a solved game is. See {@link Solution#size()}.
 *
 * @param positions the states that play can reach, those in which it is over too
 * @param games the ways to play it to the end. Throws that lead to the same state count as one
 */
public record GameSize(int positions, BigInteger games) {}
