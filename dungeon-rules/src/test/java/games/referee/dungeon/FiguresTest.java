package games.referee.dungeon;

import static games.referee.dungeon.Dungeons.RIGHT;
import static games.referee.dungeon.Dungeons.WAIT;
import static games.referee.dungeon.Dungeons.config;
import static games.referee.dungeon.Dungeons.rules;
import static games.referee.dungeon.Dungeons.start;
import static org.assertj.core.api.Assertions.assertThat;

import games.referee.core.Fraction;
import games.referee.core.Outcome;
import games.referee.core.Rng;
import games.referee.dungeon.DungeonEvent.PlayerAttacked;
import games.referee.dungeon.config.Presets;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.util.function.Function;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/** Exact odds that were worked out apart from this code. */
class FiguresTest {
    private static final String OPEN = ".....|.@r..|.....";

    /** A rat that keeps still, so that a turn is the exchange of blows alone. */
    private static final DungeonRules EXCHANGE = DungeonRules.of(config(OPEN)
            .build()
            .withEnemyKind(
                    "rat",
                    Presets.KINDS.get("rat").get().toBuilder()
                            .behaviour(Behaviour.STAND)
                            .build()));

    private static final Seq<Outcome<DungeonState, DungeonEvent>> EXCHANGES =
            EXCHANGE.outcomes(start(EXCHANGE), RIGHT, 10_000).get();

    private static Fraction mean(
            Seq<Outcome<DungeonState, DungeonEvent>> outcomes,
            Function<Outcome<DungeonState, DungeonEvent>, Fraction> of) {
        return outcomes.map(outcome -> outcome.probability().times(of.apply(outcome)))
                .reduce(Fraction::plus);
    }

    private static Fraction chance(
            Seq<Outcome<DungeonState, DungeonEvent>> outcomes, Predicate<Outcome<DungeonState, DungeonEvent>> that) {
        return mean(outcomes, outcome -> Fraction.of(that.test(outcome) ? 1 : 0, 1));
    }

    private static Blow firstBlow(Outcome<DungeonState, DungeonEvent> outcome) {
        return ((PlayerAttacked) outcome.events().head()).blow();
    }

    @Test
    void oneBlowAtARat() {
        assertThat(chance(EXCHANGES, outcome -> firstBlow(outcome).damage() == 0))
                .isEqualTo(Fraction.of(5, 54));
        assertThat(mean(EXCHANGES, outcome -> Fraction.of(firstBlow(outcome).damage(), 1)))
                .isEqualTo(Fraction.of(329, 72));
        assertThat(chance(EXCHANGES, outcome -> firstBlow(outcome).hpLeft() == 0))
                .isEqualTo(Fraction.of(5, 108));
    }

    @Test
    void oneBlowFromARat() {
        var answered = EXCHANGES.filter(outcome -> firstBlow(outcome).hpLeft() > 0);
        assertThat(chance(answered, outcome -> outcome.state().hp() == 100))
                .isEqualTo(Fraction.of(5, 8).times(chance(answered, outcome -> true)));
    }

    /**
     * The turn has some 16 million branches, so it is walked in two halves: the exchange, and then the rat's own move from
     * each HP that it can be left with.
     */
    @Test
    void aWholeTurnAgainstALoneRat() {
        DungeonRules rules = rules(OPEN);
        Fraction dies = chance(EXCHANGES, outcome -> outcome.state().enemiesLeft() == 0);
        Fraction unhurt = dies;
        for (int hp = 1; hp <= 10; hp++) {
            int left = hp;
            var exchanges = EXCHANGES.filter(outcome -> firstBlow(outcome).hpLeft() == left);
            DungeonState wounded =
                    rules.restore(EXCHANGE.snapshot(exchanges.head().state()));
            var moves = rules.outcomes(wounded, WAIT, 10_000).get();
            dies = dies.plus(chance(exchanges, outcome -> true)
                    .times(chance(moves, outcome -> outcome.state().enemiesLeft() == 0)));
            unhurt = unhurt.plus(chance(exchanges, outcome -> outcome.state().hp() == 100)
                    .times(chance(moves, outcome -> outcome.state().hp() == wounded.hp())));
        }
        assertThat(dies).isEqualTo(Fraction.of(6_947, 46_656));
        assertThat(unhurt).isEqualTo(Fraction.of(5_405, 9_216));
    }

    @Test
    @EnabledIfSystemProperty(named = "referee.slow", matches = "true")
    void aWholeTurnInOneWalk() {
        DungeonRules rules = rules(OPEN);
        // Four rolls of the exchange, the rat's d4, and four more: 6^6 * 4 * 6^6 equally likely throws.
        long throwsInAll = 46_656L * 4 * 46_656;
        Fraction all = Fraction.of(throwsInAll, 1);
        long[] ways = new long[2];
        assertThat(rules.forEachOutcome(start(rules), RIGHT, 20_000_000, outcome -> {
                    long count = outcome.probability().times(all).numerator().longValueExact();
                    ways[0] += outcome.state().enemiesLeft() == 0 ? count : 0;
                    ways[1] += outcome.state().hp() == 100 ? count : 0;
                }))
                .isEmpty();
        assertThat(Fraction.of(ways[0], throwsInAll)).isEqualTo(Fraction.of(6_947, 46_656));
        assertThat(Fraction.of(ways[1], throwsInAll)).isEqualTo(Fraction.of(5_405, 9_216));
    }

    @Test
    void theTwoHalvesAreTheWholeTurn() {
        DungeonRules rules = rules(OPEN);
        for (int seed = 0; seed < 300; seed++) {
            var whole = rules.apply(start(rules), RIGHT, Rng.seeded(seed)).get();
            var exchange =
                    EXCHANGE.apply(start(EXCHANGE), RIGHT, Rng.seeded(seed)).get();
            Seq<DungeonEvent> move = rules.apply(
                            rules.restore(EXCHANGE.snapshot(exchange.state())), WAIT, exchange.rng())
                    .fold(over -> List.empty(), next -> next.events().tail());
            assertThat(whole.events())
                    .containsExactlyElementsOf(exchange.events().appendAll(move));
        }
    }
}
