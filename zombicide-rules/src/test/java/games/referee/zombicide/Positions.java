package games.referee.zombicide;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import games.referee.core.InvalidValueException;
import games.referee.core.Rng;
import games.referee.testkit.Scenario;
import games.referee.zombicide.ZombicideAction.EndRound;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** Short ways to reach the position that a test is about. */
final class Positions {
    static final ZombicideConfig CLASSIC = ZombicideConfig.classic();
    static final ZombicideConfig COMPANION = ZombicideConfig.companion();
    static final ZombicideConfig STREETS = ZombicideConfig.streets();
    static final ZombicideConfig ENDLESS = COMPANION.toBuilder().endless(true).build();
    static final ZombicideAction END_ROUND = new EndRound();

    private Positions() {}

    static ZombicideAction command(String line) {
        return ZombicideNotation.INSTANCE.parse(line).get();
    }

    static ZombicideConfig party(ZombicideConfig config, String... names) {
        return config.toBuilder().survivors(List.of(names)).build();
    }

    /** A new game after commands parted by semicolons, in which every die showed 1. It goes on with no dice. */
    static Scenario<ZombicideState, ZombicideAction, ZombicideEvent> given(ZombicideConfig config, String commands) {
        ZombicideRules rules = ZombicideRules.of(config);
        Seq<String> lines = List.of(commands.split(";", -1)).filter(line -> !line.isBlank());
        return Scenario.given(
                rules,
                Scenario.givenNewGame(rules, Rng.lowest())
                        .after(lines.map(Positions::command).toJavaArray(ZombicideAction[]::new))
                        .state());
    }

    static Scenario<ZombicideState, ZombicideAction, ZombicideEvent> position(
            ZombicideConfig config, Seq<SurvivorSnapshot.Builder> survivors, Zombie... zombies) {
        ZombicideRules rules = ZombicideRules.of(config);
        return Scenario.given(
                rules,
                rules.restore(ZombicideSnapshot.builder()
                        .survivors(survivors.map(SurvivorSnapshot.Builder::build))
                        .zombies(List.of(zombies))
                        .build()));
    }

    static SurvivorSnapshot.Builder survivor(String name, String zone, String... hands) {
        return SurvivorSnapshot.builder().name(name).zone(Option.some(zone)).hands(List.of(hands));
    }

    static Zombie zombie(String id, String zone, int wounds) {
        return Zombie.builder().id(id).zone(zone).wounds(wounds).build();
    }

    static Survivor ana(ZombicideState state) {
        return state.survivor("Ana").get();
    }

    static void assertInvalid(Runnable attempt, String message) {
        assertThatThrownBy(attempt::run)
                .isInstanceOf(InvalidValueException.class)
                .hasMessageStartingWith(message);
    }
}
