package games.referee.zombicide;

import io.vavr.control.Option;

/**
 * One line of a game's history.
 *
 * @param round the round in which it happened
 * @param event what happened
 * @param time for the game's beginning, the config's {@link ZombicideConfig#startedAt}; otherwise none
 */
public record HistoryEntry(int round, ZombicideEvent event, Option<Long> time) {
    /** An entry with no time. */
    public HistoryEntry(int round, ZombicideEvent event) {
        this(round, event, Option.none());
    }
}
