package games.referee.table;

import games.referee.core.Game;
import games.referee.core.Rng;
import games.referee.core.Usage;
import io.vavr.collection.List;
import io.vavr.collection.Map;
import io.vavr.collection.TreeMap;
import java.util.function.Function;

/**
 * A confirmed frame as named texts, and the hashes of them that peers exchange. By default the texts are only those that
 * a game writes on purpose: {@code hashCode} and {@code toString} may differ between runs for equal states.
 */
record Check(int frame, Map<String, String> texts, Map<String, Integer> hashes) {
    static <S> Check of(int frame, Game<?, S, ?, ?> game, S state, Rng rng, Map<String, Function<S, String>> more) {
        Map<String, String> texts = TreeMap.of(
                "dice",
                rng.toString(),
                "status",
                game.rules().status(state).toString(),
                "scores",
                List.range(0, game.seats().count())
                        .map(seat -> game.seats().score(state, seat))
                        .mkString(" "),
                "board",
                game.board(state).getOrElse(""));
        for (Usage query : game.ruleSet().queries()) {
            texts = texts.put(
                    "query:" + query.verb(), game.query(query.verb(), state).getOrElse(""));
        }
        texts = texts.merge(more.mapValues(part -> part.apply(state)), (usual, hosts) -> hosts);
        return new Check(frame, texts, texts.mapValues(Check::hash));
    }

    /** The texts whose hashes differ. A part that only the other peer has is empty. */
    Map<String, String> unlike(Map<String, Integer> others) {
        return hashes.keySet()
                .union(others.keySet())
                .filter(name -> !hashes.get(name).equals(others.get(name)))
                .toSortedMap(name -> name, name -> texts.getOrElse(name, ""));
    }

    /** FNV-1a, in 32 bits because {@code long} is slow in JavaScript. */
    private static int hash(String text) {
        int hash = 0x811c9dc5;
        for (int i = 0; i < text.length(); i++) {
            hash = (hash ^ text.charAt(i)) * 0x01000193;
        }
        return hash;
    }
}
