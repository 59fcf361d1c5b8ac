package games.referee.zombicide;

import static games.referee.zombicide.Positions.CLASSIC;
import static games.referee.zombicide.Positions.END_ROUND;
import static games.referee.zombicide.Positions.STREETS;
import static games.referee.zombicide.Positions.given;
import static games.referee.zombicide.Positions.party;
import static org.assertj.core.api.Assertions.assertThat;

import games.referee.core.Fraction;
import games.referee.core.Outcome;
import games.referee.core.Walk;
import io.vavr.collection.Seq;
import java.math.BigInteger;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;

class OddsTest {
    private static Seq<Outcome<ZombicideState, ZombicideEvent>> endRound(ZombicideConfig config, String commands) {
        return Walk.of(ZombicideRules.of(config), 200_000)
                .outcomes(given(config, commands).state(), END_ROUND)
                .get();
    }

    private static ZombicideConfig crowded(ZombicideConfig config) {
        return party(config, "Ana", "Bo", "Cy", "Di").toBuilder()
                .zombiesPerSurvivor(5)
                .build();
    }

    private static Fraction chance(
            Seq<Outcome<ZombicideState, ZombicideEvent>> outcomes, Predicate<ZombicideState> test) {
        return outcomes.filter(outcome -> test.test(outcome.state()))
                .map(Outcome::probability)
                .fold(Fraction.ZERO, Fraction::plus);
    }

    /** No attack is wasted on the dead, so all four die just when 12 or more of the 20 attacks would hit. */
    private static Fraction twelveHitsInTwenty() {
        Fraction sum = Fraction.ZERO;
        long ways = 1;
        for (int misses = 0; misses <= 8; misses++) {
            BigInteger faces = BigInteger.valueOf(3)
                    .pow(20 - misses)
                    .multiply(BigInteger.valueOf(7).pow(misses));
            sum = sum.plus(Fraction.of(faces.multiply(BigInteger.valueOf(ways)), BigInteger.TEN.pow(20)));
            ways = ways * (20 - misses) / (misses + 1);
        }
        return sum;
    }

    @Test
    void twentyZombiesOnFourSurvivorsLeaveOneOutcomeForEachSpreadOfWounds() {
        var outcomes = endRound(crowded(CLASSIC), "");

        assertThat(outcomes).hasSize(4 * 4 * 4 * 4);
        assertThat(chance(outcomes, state -> !state.survivors().exists(Survivor::isAlive)))
                .isEqualTo(twelveHitsInTwenty());
    }

    @Test
    void inTheStreetsEachOfThoseHasEveryWayThatTwoCanArrive() {
        var outcomes = endRound(crowded(STREETS), "move Ana alley; move Bo alley; move Cy alley; move Di alley");

        assertThat(outcomes).hasSize(255 * 3 * 3 + 1);
        assertThat(chance(outcomes, state -> !state.survivors().exists(Survivor::isAlive)))
                .isEqualTo(twelveHitsInTwenty());
    }
}
