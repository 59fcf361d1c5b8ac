package games.referee.lab;

import java.util.EnumMap;
import java.util.Map;

/** The running count of some games. Every part adds exactly, so the order of adding never shows. */
final class Tally {
    final Map<Ending, Long> games = new EnumMap<>(Ending.class);
    final Map<Ending, PlayedGame> shortest = new EnumMap<>(Ending.class);
    final Map<Ending, PlayedGame> longest = new EnumMap<>(Ending.class);
    final Lengths lengths = new Lengths();
    final EventCounts events = new EventCounts();

    void add(Ending ending, PlayedGame game) {
        games.merge(ending, 1L, Long::sum);
        shortest.merge(ending, game, Tally::shorter);
        longest.merge(ending, game, Tally::longer);
        lengths.add(game.actions());
    }

    void addAll(Tally other) {
        other.games.forEach((ending, count) -> games.merge(ending, count, Long::sum));
        other.shortest.forEach((ending, game) -> shortest.merge(ending, game, Tally::shorter));
        other.longest.forEach((ending, game) -> longest.merge(ending, game, Tally::longer));
        lengths.addAll(other.lengths);
        events.addAll(other.events);
    }

    private static PlayedGame shorter(PlayedGame a, PlayedGame b) {
        return a.actions() == b.actions() ? earlier(a, b) : a.actions() < b.actions() ? a : b;
    }

    private static PlayedGame longer(PlayedGame a, PlayedGame b) {
        return a.actions() == b.actions() ? earlier(a, b) : a.actions() > b.actions() ? a : b;
    }

    private static PlayedGame earlier(PlayedGame a, PlayedGame b) {
        return a.index() < b.index() ? a : b;
    }
}
