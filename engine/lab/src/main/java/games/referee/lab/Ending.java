package games.referee.lab;

import games.referee.core.Status;

/** How a simulated game came out for the first side. More may be added. */
public enum Ending {
    /** The first side won. */
    WON,
    /** Another side won, or the game itself did. */
    LOST,
    /** Nobody won. */
    DRAWN,
    /** The bot gave up. */
    ABANDONED,
    /** The game was still going at the cap on its length. */
    UNFINISHED;

    static Ending of(Status status) {
        return switch (status.kind()) {
            case WON -> status.side() == 0 ? WON : LOST;
            case LOST -> LOST;
            case DRAWN -> DRAWN;
            case ABANDONED -> ABANDONED;
            case ONGOING -> UNFINISHED;
        };
    }
}
