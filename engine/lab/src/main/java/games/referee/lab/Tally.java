package games.referee.lab;

import java.util.Comparator;
import java.util.EnumMap;
import java.util.Map;
import java.util.function.BinaryOperator;
import java.util.function.ToIntFunction;

/** The running count of some games. Every part adds exactly, so the order of adding never shows. */
final class Tally {
    private static final BinaryOperator<PlayedGame> SHORTER = firstBy(PlayedGame::actions);
    private static final BinaryOperator<PlayedGame> LONGER = firstBy(game -> -game.actions());

    final Map<Ending, Long> games = new EnumMap<>(Ending.class);
    final Map<Ending, PlayedGame> shortest = new EnumMap<>(Ending.class);
    final Map<Ending, PlayedGame> longest = new EnumMap<>(Ending.class);
    final Lengths lengths = new Lengths();
    final EventCounts events = new EventCounts();

    void add(Ending ending, PlayedGame game) {
        games.merge(ending, 1L, Long::sum);
        shortest.merge(ending, game, SHORTER);
        longest.merge(ending, game, LONGER);
        lengths.add(game.actions());
    }

    void addAll(Tally other) {
        other.games.forEach((ending, count) -> games.merge(ending, count, Long::sum));
        other.shortest.forEach((ending, game) -> shortest.merge(ending, game, SHORTER));
        other.longest.forEach((ending, game) -> longest.merge(ending, game, LONGER));
        lengths.addAll(other.lengths);
        events.addAll(other.events);
    }

    private static BinaryOperator<PlayedGame> firstBy(ToIntFunction<PlayedGame> rank) {
        return BinaryOperator.minBy(Comparator.comparingInt(rank).thenComparingLong(PlayedGame::index));
    }
}
