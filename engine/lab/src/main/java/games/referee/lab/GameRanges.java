package games.referee.lab;

import games.referee.core.Require;
import io.vavr.Tuple2;
import io.vavr.collection.SortedMap;
import io.vavr.collection.TreeMap;

/** Which games a summary covers: the start of each run of them, and its end, which is left out. No two runs touch. */
record GameRanges(SortedMap<Long, Long> runs) {
    static GameRanges of(long from, long to) {
        return new GameRanges(TreeMap.of(from, to));
    }

    GameRanges plus(GameRanges other) {
        SortedMap<Long, Long> joined = TreeMap.empty();
        for (Tuple2<Long, Long> run : runs.toList().appendAll(other.runs).sortBy(Tuple2::_1)) {
            long reached = joined.isEmpty() ? -1 : joined.last()._2();
            Require.that(run._1() >= reached, "other", "holds game " + run._1() + " too, which would count twice");
            joined = joined.put(run._1() == reached ? joined.last()._1() : run._1(), run._2());
        }
        return new GameRanges(joined);
    }
}
