package games.referee.server;

import java.time.Duration;

/**
 * What a client may cost. The manual states each of these.
 *
 * @param tables how many the database may hold
 * @param rate requests a second from one address, and new tables a minute
 * @param keep how long a table outlasts its last move
 * @param beat how often sockets are pinged and checked
 */
record Limits(int tables, int rate, Duration keep, Duration beat) {
    static final int BODY_BYTES = 64 * 1024;
    static final int COMMAND_LENGTH = 1_000;
    static final int ID_LENGTH = 100;
    static final int MOVES = 10_000;
    static final int SEATS = 16;
    static final int BOT_BUDGET = 20_000;
    static final int BOT_ACTIONS = 50;

    static final int TRIAL_MOVES = 10;
    static final Duration TRIAL_TIME = Duration.ofSeconds(1);
    static final int LEGAL_MOVES = 2_000;
    static final int VIEW_LENGTH = 32 * 1024;

    static final int SOCKETS = 10_000;
    static final int SOCKETS_A_SEAT = 4;
    static final int MESSAGES_A_SECOND = 200;
    static final int UNSENT_LENGTH = 1024 * 1024;

    /** A socket that has been silent for this long is dead. */
    Duration silence() {
        return beat.multipliedBy(3);
    }
}
