package games.referee.galaxy;

import games.referee.testkit.Scenario;
import io.vavr.control.Option;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.Tuple;

/** Positions and configs for the tests. */
final class Positions {
    static final GalaxyRules RULES = GalaxyRules.standard();

    private Positions() {}

    static Ship scout(int health, Cargo... hold) {
        return Ship.of(5, 5, 5, health, hold);
    }

    static Ship patrol(int health) {
        return Ship.of(4, 4, 2, health, Cargo.REACTOR);
    }

    static Ship battleWreck(Cargo... hold) {
        return Ship.of(5, 6, 3, 0, hold);
    }

    static Ship executor(int health) {
        return Ship.of(10, 10, 10, health, Cargo.REACTOR, Cargo.CRYSTAL, Cargo.CRYSTAL);
    }

    static GalaxySnapshot home(Ship ship) {
        return GalaxySnapshot.builder().galaxy(Galaxy.HOME).ship(ship).build();
    }

    static GalaxySnapshot in(Galaxy galaxy, Ship ship, Ship enemy) {
        return GalaxySnapshot.builder()
                .galaxy(galaxy)
                .ship(ship)
                .enemy(Option.some(enemy))
                .build();
    }

    static Scenario<GalaxyState, GalaxyAction, GalaxyEvent> given(GalaxySnapshot position) {
        return given(GalaxyConfig.standard(), position);
    }

    static Scenario<GalaxyState, GalaxyAction, GalaxyEvent> given(GalaxyConfig config, GalaxySnapshot position) {
        GalaxyRules rules = GalaxyRules.of(config);
        return Scenario.given(rules, rules.restore(position));
    }

    static GalaxyAction command(String line) {
        return GalaxyNotation.INSTANCE.parse(line).get();
    }

    /** Configs in which fights are short, so that a playthrough reaches wrecks, caps, deaths and wins. */
    static Arbitrary<GalaxyConfig> configs() {
        Arbitrary<GalaxyConfig> varied = Combinators.combine(
                        Arbitraries.integers().between(1, 10),
                        Arbitraries.of(8, 9, 10),
                        Arbitraries.of(10, 40, 100),
                        Arbitraries.of(2, 3, 4),
                        Arbitraries.of(1, 1, 2),
                        Arbitraries.of(1, 3),
                        Arbitraries.of(true, false))
                .as((luck, stat, damage, slots, price, upgrade, restarts) -> GalaxyConfig.builder()
                        .firstShip(Ship.of(stat, 9, luck, 100, Cargo.CRYSTAL))
                        .baseDamage(damage)
                        .holdSlots(slots)
                        .price(price)
                        .upgradeStep(upgrade)
                        .restartOnDeath(restarts)
                        .build());
        return Arbitraries.frequencyOf(
                Tuple.of(3, varied),
                Tuple.of(1, Arbitraries.of(GalaxyConfig.standard(), GalaxyConfig.oneLife(), GalaxyConfig.lastStand())));
    }
}
