package games.referee.core;

import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.function.Function;

/** A toy game: climb by a d6 or by one, to the top. */
public final class Climb extends Rules<Integer, Climb.Move, String> implements RuleSetProvider {
    enum Move {
        LEAP,
        CRAWL,
        FLY
    }

    private final int top;

    public Climb() {
        this(20);
    }

    Climb(int top) {
        this.top = top;
    }

    static RuleSet.Builder<Integer, Climb, Integer, Move, String> descriptor() {
        Function<Integer, Climb> rules = Climb::new;
        return RuleSet.builder("climb", 20, rules, Notation.ofEnum(Move.values()));
    }

    int top() {
        return top;
    }

    @Override
    public RuleSet<?, ?, ?, ?> ruleSet() {
        return descriptor().build();
    }

    @Override
    protected Integer setUp(Step<String> step) {
        step.emit("began");
        return 0;
    }

    @Override
    public Option<Rejection> check(Integer height, Move move) {
        if (height >= top) {
            return Option.some(Rejection.of("game-over", "It is over."));
        }
        return Option.when(move == Move.FLY, Rejection.of("no-wings", "You have no wings."));
    }

    @Override
    protected Integer resolve(Integer height, Move move, Step<String> step) {
        int gain = move == Move.LEAP ? step.die(6) : 1;
        step.emit("up " + gain);
        return height + gain;
    }

    @Override
    public Seq<Move> legalActions(Integer height) {
        return height >= top ? List.empty() : List.of(Move.LEAP, Move.CRAWL);
    }

    @Override
    public Status status(Integer height) {
        return height >= top ? Status.WON : Status.ONGOING;
    }

    @Override
    public void validate(Integer height) {
        Require.atLeast("height", height, 0);
    }
}
