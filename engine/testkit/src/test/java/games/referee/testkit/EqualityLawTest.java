package games.referee.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import games.referee.core.NoConfig;
import games.referee.core.Notation;
import games.referee.core.RuleSet;
import games.referee.core.Rules;
import games.referee.core.Status;
import games.referee.core.Step;
import io.vavr.collection.HashMap;
import io.vavr.collection.List;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.function.BiFunction;
import java.util.function.ToIntFunction;
import org.junit.jupiter.api.Test;

/** Law 12. No turn comes twice in these games, so play never gives two states that differ in their gold alone. */
class EqualityLawTest {
    enum Move {
        DIG
    }

    /** It is abstract because saves find the state's type from the rules' own class. */
    abstract static class Mine<S> extends Rules<S, Move, String> {
        private final BiFunction<Integer, Integer, S> state;
        private final ToIntFunction<S> turn;

        Mine(BiFunction<Integer, Integer, S> state, ToIntFunction<S> turn) {
            this.state = state;
            this.turn = turn;
        }

        @Override
        protected S setUp(Step<String> step) {
            return state.apply(0, 0);
        }

        @Override
        protected S resolve(S before, Move move, Step<String> step) {
            return state.apply(turn.applyAsInt(before) + 1, step.die(6));
        }

        @Override
        public Seq<Move> legalActions(S now) {
            return status(now).isOver() ? List.empty() : List.of(Move.DIG);
        }

        @Override
        public Status status(S now) {
            return turn.applyAsInt(now) == 8 ? Status.WON : Status.ONGOING;
        }

        RuleSet.Builder<NoConfig, Mine<S>, S, Move, String> descriptor() {
            return RuleSet.builder("mine", this, Notation.ofEnum(Move.values()));
        }
    }

    private static void assertCaught(String detail, RuleSet<?, ?, ?, ?> ruleSet) {
        assertThatThrownBy(Laws.of(ruleSet).games(2)::check).hasMessageContainingAll("Law 12 is broken", detail);
    }

    record Unequal(int turn, int gold) {
        @Override
        public boolean equals(Object other) {
            return other instanceof Unequal that && turn == that.turn;
        }

        @Override
        public int hashCode() {
            return turn;
        }
    }

    record Unhashed(int turn, int gold) {
        @Override
        public boolean equals(Object other) {
            return other instanceof Unhashed that && turn == that.turn && gold == that.gold;
        }

        @Override
        public int hashCode() {
            return turn;
        }
    }

    record Crews(Map<String, Seq<Unequal>> miners) {}

    record Plain(int turn, int gold) {}

    /** A state behind a snapshot, with a field that is worked out from the others and rightly left out. */
    static class Shaft {
        final int turn;
        final int gold;
        final String label;

        Shaft(int turn, int gold) {
            this.turn = turn;
            this.gold = gold;
            label = turn + "/" + gold;
        }

        Object compared() {
            return List.of(turn, gold);
        }

        Object hashed() {
            return compared();
        }

        @Override
        public final boolean equals(Object other) {
            return other instanceof Shaft that && compared().equals(that.compared());
        }

        @Override
        public final int hashCode() {
            return hashed().hashCode();
        }

        @Override
        public String toString() {
            return label;
        }
    }

    private static RuleSet<?, ?, ?, ?> behindASnapshot(BiFunction<Integer, Integer, Shaft> shaft) {
        return new Mine<Shaft>(shaft, state -> state.turn) {}.descriptor()
                .snapshot(
                        Plain.class,
                        (rules, state) -> new Plain(state.turn, state.gold),
                        (rules, plain) -> shaft.apply(plain.turn(), plain.gold()))
                .build();
    }

    @Test
    void anEqualsThatMissesAField() {
        var ruleSet =
                new Mine<Unequal>(Unequal::new, Unequal::turn) {}.descriptor().build();

        assertCaught("equals misses 'gold'", ruleSet);
        assertCaught(
                "equals misses 'game.gold'",
                ruleSet.variant("kept")
                        .keeping("count", 0, String.class, (state, event, step) -> 0)
                        .build());
    }

    @Test
    void aHashCodeThatMissesAField() {
        assertCaught(
                "hashCode misses 'gold'",
                new Mine<Unhashed>(Unhashed::new, Unhashed::turn) {}.descriptor()
                        .build());
    }

    @Test
    void aMissedFieldDeepInTheState() {
        var rules = new Mine<Crews>(
                (turn, gold) -> new Crews(HashMap.of("day", List.of(new Unequal(turn, gold)))),
                crews -> crews.miners().get("day").get().head().turn()) {}.descriptor();

        assertCaught("equals misses 'miners.gold'", rules.build());
    }

    @Test
    void aMissedFieldInAnOptionInAJavaList() {
        record Camp(java.util.List<Option<Unequal>> tents) {}
        var rules = new Mine<Camp>(
                (turn, gold) -> new Camp(java.util.List.of(Option.some(new Unequal(turn, gold)))),
                camp -> camp.tents().get(0).get().turn()) {}.descriptor();

        assertCaught("equals misses 'tents.gold'", rules.build());
    }

    @Test
    void aMissedFieldBehindASnapshot() {
        assertCaught("equals misses 'gold'", behindASnapshot((turn, gold) -> new Shaft(turn, gold) {
            @Override
            Object compared() {
                return turn;
            }
        }));
    }

    @Test
    void aHashCodeOfIdentity() {
        assertCaught("has another hashCode", behindASnapshot((turn, gold) -> new Shaft(turn, gold) {
            @Override
            Object hashed() {
                return System.identityHashCode(this);
            }
        }));
    }

    record Piles(int turn, Map<String, Integer> gold) {}

    @Test
    void aDerivedFieldAndAWeakHashAreSound() {
        // The gold moves between keys, which a map's hash does not notice.
        var piles = new Mine<Piles>(
                (turn, gold) -> new Piles(turn, HashMap.of("a", gold, "b", 6 - gold)), Piles::turn) {}.descriptor();

        assertThat(Laws.of(behindASnapshot(Shaft::new)).check().finishedGames()).isEqualTo(30);
        assertThat(Laws.of(piles.build()).check().finishedGames()).isEqualTo(30);
    }
}
