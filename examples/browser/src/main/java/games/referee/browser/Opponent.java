package games.referee.browser;

import games.referee.core.Rng;

/** A bot for any one seat. It should use no more of the state than that seat can see. */
@FunctionalInterface
interface Opponent<S, A> {
    /** One of the seat's moves, when it is to move. */
    A move(S state, int seat, Rng rng);
}
