package games.referee.lab;

import games.referee.core.Seats;
import games.referee.lab.SummaryData.Ended;
import games.referee.lab.SummaryData.Example;
import games.referee.lab.SummaryData.Results;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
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
    final Results[] seats;
    final Results[] bots;

    Tally(int seatCount) {
        seats = new Results[seatCount];
        Arrays.fill(seats, Results.NONE);
        bots = seats.clone();
    }

    Tally(SummaryData data) {
        seats = data.seats().toArray(Results[]::new);
        bots = data.bots().toArray(Results[]::new);
        for (Ended ended : data.endings()) {
            games.merge(ended.ending(), ended.games(), Long::sum);
            shortest.put(ended.ending(), played(data.seed(), ended.shortest()));
            longest.put(ended.ending(), played(data.seed(), ended.longest()));
        }
        lengths.addAll(data.lengths());
        events.addAll(data.events());
    }

    private static PlayedGame played(long seed, Example game) {
        return new PlayedGame(game.index(), Simulation.gameSeed(seed, game.index()), game.actions());
    }

    List<Ended> endings() {
        return games.entrySet().stream()
                .map(ended -> new Ended(
                        ended.getKey(),
                        ended.getValue(),
                        example(shortest, ended.getKey()),
                        example(longest, ended.getKey())))
                .toList();
    }

    private static Example example(Map<Ending, PlayedGame> games, Ending ending) {
        PlayedGame game = Objects.requireNonNull(games.get(ending));
        return new Example(game.index(), game.actions());
    }

    /** Counts the end of a game in which every bot sat {@code shift} seats further on. */
    <S> void addResults(Seats<S, ?> table, S end, int shift) {
        for (int seat = 0; seat < seats.length; seat++) {
            Results results = Results.ofGame(table.hasWon(end, seat), table.score(end, seat));
            int bot = Math.floorMod(seat - shift, seats.length);
            seats[seat] = seats[seat].plus(results);
            bots[bot] = bots[bot].plus(results);
        }
    }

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
        lengths.addAll(other.lengths.data());
        events.addAll(other.events.data());
        Arrays.setAll(seats, seat -> seats[seat].plus(other.seats[seat]));
        Arrays.setAll(bots, bot -> bots[bot].plus(other.bots[bot]));
    }

    private static BinaryOperator<PlayedGame> firstBy(ToIntFunction<PlayedGame> rank) {
        return BinaryOperator.minBy(Comparator.comparingInt(rank).thenComparingLong(PlayedGame::index));
    }
}
