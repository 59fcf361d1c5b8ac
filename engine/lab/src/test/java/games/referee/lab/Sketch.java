package games.referee.lab;

import games.referee.core.NoConfig;
import games.referee.core.Notation;
import games.referee.core.RuleSet;
import games.referee.core.Rules;
import games.referee.core.Status;
import games.referee.core.Step;
import io.vavr.Tuple;
import io.vavr.collection.List;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;

/**
 * A game with secrets, written as a table. The first line lists the starts, and each other is a state, its side to move
 * and its moves: {@code guess.heads. 1 a:=1,=-1 b:next!shout}. A state is named {@code OPEN.FIRST'S.SECOND'S.NOBODY'S}. A move
 * picks one of its targets, and tells all what follows the {@code !}. The ending {@code =3} scores 3 and -3, and
 * {@code =3/5} scores 3 and 5.
 */
final class Sketch extends Rules<String, Sketch.Move, String> {
    enum Move {
        A,
        B,
        C
    }

    private final Seq<String> starts;
    private final Map<String, Seq<String>> rows;

    Sketch(String table) {
        Seq<Seq<String>> lines =
                List.ofAll(table.lines()).map(line -> List.of(line.strip().split(" +")));
        starts = lines.head();
        rows = lines.tail().toMap(line -> Tuple.of(line.head(), line.tail()));
    }

    /** With only what the first release had: a perspective, and no seats or scores. */
    static RuleSet.Builder<NoConfig, Sketch, String, Move, String> plain(String table) {
        return RuleSet.builder("sketch", new Sketch(table), Notation.ofEnum(Move.values()))
                .perspective(rules -> Sketch::view);
    }

    static RuleSet.Builder<NoConfig, Sketch, String, Move, String> scored(String table) {
        return plain(table).scores((rules, state, seat) -> score(state, seat));
    }

    static String view(String state, int seat) {
        List<String> parts = List.of((state + "...").split("\\.", -1));
        return parts.head() + "." + parts.get(1 + seat);
    }

    private static int score(String ending, int seat) {
        List<Integer> scores = List.of(ending.substring(1).split("/")).map(Integer::parseInt);
        return seat < scores.size() ? scores.get(seat) : -scores.head();
    }

    @Override
    protected String setUp(Step<String> step) {
        return follow(starts, step);
    }

    @Override
    protected String resolve(String state, Move move, Step<String> step) {
        return follow(
                List.of(rows.get(state)
                        .get()
                        .get(1 + legalActions(state).indexOf(move))
                        .substring(2)
                        .split(",")),
                step);
    }

    private static String follow(Seq<String> targets, Step<String> step) {
        List<String> parts = List.of(step.pick(targets).split("!"));
        parts.tail().forEach(step::emit);
        return parts.head();
    }

    @Override
    public Seq<Move> legalActions(String state) {
        return List.of(Move.values())
                .take(rows.get(state).map(row -> row.size() - 1).getOrElse(0));
    }

    @Override
    public Status status(String state) {
        if (!state.startsWith("=")) {
            return Status.turnOf(Integer.parseInt(rows.get(state).get().head()));
        }
        int first = score(state, 0);
        return first == 0 ? Status.DRAWN : Status.wonBy(first > 0 ? 0 : 1);
    }
}
