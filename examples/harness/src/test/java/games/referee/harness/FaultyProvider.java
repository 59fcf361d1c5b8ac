package games.referee.harness;

import games.referee.core.Notation;
import games.referee.core.Policy;
import games.referee.core.Rejection;
import games.referee.core.RuleSet;
import games.referee.core.RuleSetProvider;
import games.referee.core.Rules;
import games.referee.core.Status;
import games.referee.core.Step;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** A user's rule set, with only the compulsory parts, that goes wrong on demand. */
public final class FaultyProvider implements RuleSetProvider {
    public enum Action {
        COUNT,
        SHOUT,
        THROW,
        EXHAUST,
        CHEAT
    }

    public record State(int count) {}

    private static final class FaultyRules extends Rules<State, Action, String> {
        @Override
        protected State setUp(Step<String> step) {
            return new State(0);
        }

        @Override
        public Option<Rejection> check(State state, Action action) {
            return Option.when(action == Action.CHEAT, Rejection.of("cheat", "No cheating."));
        }

        @Override
        protected State resolve(State state, Action action, Step<String> step) {
            switch (action) {
                case THROW -> throw new IllegalStateException("the rules broke");
                case EXHAUST -> throw new OutOfMemoryError();
                case SHOUT -> step.emit("\033[2J");
                default -> {}
            }
            return new State(state.count() + 1);
        }

        @Override
        public Seq<Action> legalActions(State state) {
            return List.of(Action.COUNT);
        }

        @Override
        public Status status(State state) {
            return Status.ONGOING;
        }
    }

    @Override
    public RuleSet<?, ?, ?, ?> ruleSet() {
        return RuleSet.builder("faulty", new FaultyRules(), Notation.ofEnum(Action.values()))
                .bot("cheat", rules -> Policy.of((state, rng) -> Action.CHEAT))
                .build();
    }
}
