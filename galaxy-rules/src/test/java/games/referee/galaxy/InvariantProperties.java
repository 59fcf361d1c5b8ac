package games.referee.galaxy;

import static games.referee.galaxy.Cargo.CRYSTAL;
import static games.referee.galaxy.Positions.RULES;
import static games.referee.galaxy.Positions.command;
import static org.assertj.core.api.Assertions.assertThat;

import games.referee.core.Match;
import games.referee.core.RuleSet;
import games.referee.galaxy.GalaxyEvent.CargoGrabbed;
import games.referee.galaxy.GalaxyEvent.GameLost;
import games.referee.galaxy.GalaxyEvent.GameWon;
import games.referee.galaxy.GalaxyEvent.ReactorApplied;
import games.referee.galaxy.GalaxyEvent.Restarted;
import games.referee.galaxy.GalaxyEvent.ShipDestroyed;
import games.referee.galaxy.GalaxyEvent.ShotHit;
import games.referee.galaxy.GalaxyEvent.ShotMissed;
import games.referee.galaxy.GalaxyEvent.WareBought;
import games.referee.testkit.Mutations;
import games.referee.testkit.Playthrough;
import games.referee.testkit.Playthroughs;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.util.function.Function;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.statistics.Statistics;

class InvariantProperties {
    @Provide
    Arbitrary<Playthrough<GalaxyConfig, GalaxyState, GalaxyAction, GalaxyEvent>> games() {
        // These hold for what a player can do, so the descriptor offers no host actions.
        var unaided = RuleSet.builder("galaxy", GalaxyConfig.standard(), GalaxyRules::of, GalaxyNotation.INSTANCE)
                .bot("careful", GalaxyRules::careful)
                .build();
        return Playthroughs.of(unaided)
                .configs(Positions.configs())
                .ledBy("careful")
                .rarely(GalaxyAction.Restart.class::isInstance)
                .steps(150)
                .arbitrary();
    }

    private static void reached(String what, boolean wasReached) {
        Statistics.label(what)
                .collect(wasReached)
                .coverage(seen -> seen.check(true).count(n -> n >= 5));
    }

    @Property(seed = "1", tries = 100)
    void statsStayWithinTheirCapsAndLuckNeverChanges(
            @ForAll("games") Playthrough<GalaxyConfig, GalaxyState, GalaxyAction, GalaxyEvent> game) {
        for (Ship ship : game.states().map(GalaxyState::ship)) {
            assertThat(ship.strength()).isBetween(1, 10);
            assertThat(ship.armor()).isBetween(1, 10);
            assertThat(ship.health()).isBetween(0, 100);
            assertThat(ship.luck()).isEqualTo(game.config().firstShip().luck());
        }
        Seq<GalaxyEvent> events = game.events();
        reached(
                "bought up to a cap",
                events.exists(event -> event instanceof WareBought bought && bought.total() == 10));
        reached(
                "healed up to the cap",
                events.exists(event -> event instanceof ReactorApplied used && used.healed() < 20));
        reached("lost", events.contains(new GameLost()));
        reached("won", events.contains(new GameWon()));
    }

    @Property(seed = "2", tries = 100)
    void theHoldNeverOverflowsAndCargoIsNeverDuplicated(
            @ForAll("games") Playthrough<GalaxyConfig, GalaxyState, GalaxyAction, GalaxyEvent> game) {
        assertThat(game.states())
                .allMatch(state -> state.ship().hold().size() <= game.config().holdSlots());
        for (var move : game.moves().filter(move -> !move.events().contains(new Restarted()))) {
            if (move.events().head() instanceof CargoGrabbed) {
                assertThat(allCargo(move.after())).containsExactlyInAnyOrderElementsOf(allCargo(move.before()));
            } else {
                assertThat(move.after().ship().hold())
                        .hasSizeLessThanOrEqualTo(move.before().ship().hold().size());
            }
        }
        reached(
                "left cargo for want of room",
                game.moves()
                        .exists(move -> move.events().head() instanceof CargoGrabbed grab
                                && !grab.left().isEmpty()
                                && move.after().ship().hold().size()
                                        == game.config().holdSlots()));
    }

    private static Seq<Cargo> allCargo(GalaxyState state) {
        return state.ship().hold().appendAll(state.enemy().get().hold());
    }

    @Property(seed = "3", tries = 400)
    void eachUpgradeCostsExactlyItsPrice(
            @ForAll("games") Playthrough<GalaxyConfig, GalaxyState, GalaxyAction, GalaxyEvent> game) {
        for (var move : game.moves().filter(move -> !move.events().contains(new Restarted()))) {
            Ship before = move.before().ship();
            Ship after = move.after().ship();
            if (move.action() instanceof GalaxyAction.Buy) {
                assertThat(before.hold().count(CRYSTAL::equals) - after.hold().count(CRYSTAL::equals))
                        .isEqualTo(game.config().price());
            } else {
                assertThat(after.strength() + "/" + after.armor()).isEqualTo(before.strength() + "/" + before.armor());
            }
        }
        for (Ware ware : Ware.values()) {
            reached("bought " + ware, game.moves().exists(move -> move.action().equals(new GalaxyAction.Buy(ware))));
        }
    }

    @Property(seed = "4", tries = 200)
    void rolledShipsStayInTheirRangesAndReachBothEnds(@ForAll long seed) {
        assertRolled(Galaxy.PEGASUS, seed, Ship.of(3, 2, 1, 100), Ship.of(4, 4, 2, 100));
        assertRolled(Galaxy.SHIAR, seed, Ship.of(5, 6, 3, 100), Ship.of(8, 8, 6, 100));
    }

    private static void assertRolled(Galaxy galaxy, long seed, Ship least, Ship most) {
        Ship enemy = Match.start(RULES, seed)
                .play(new GalaxyAction.Jump(galaxy))
                .get()
                .state()
                .enemy()
                .get();
        Seq<Function<Ship, Integer>> stats = List.of(Ship::strength, Ship::armor, Ship::luck);
        stats.forEachWithIndex((stat, index) -> {
            assertThat(stat.apply(enemy)).isBetween(stat.apply(least), stat.apply(most));
            reached(galaxy + " lowest " + index, stat.apply(enemy).equals(stat.apply(least)));
            reached(galaxy + " highest " + index, stat.apply(enemy).equals(stat.apply(most)));
        });
    }

    @Property(seed = "5", tries = 100)
    void homeHasNoEnemyAndAWreckNeverFires(
            @ForAll("games") Playthrough<GalaxyConfig, GalaxyState, GalaxyAction, GalaxyEvent> game) {
        assertThat(game.states()).allMatch(state -> state.enemy().isEmpty() == (state.galaxy() == Galaxy.HOME));
        var byAWreck = game.moves().filter(move -> move.after().enemy().exists(enemy -> enemy.health() == 0));
        assertThat(byAWreck.flatMap(Playthrough.Move::events))
                .doesNotContain(new ShotMissed(Shooter.ENEMY))
                .noneMatch(event -> event instanceof ShotHit hit && hit.shooter() == Shooter.ENEMY);
        reached("stayed by a wreck", byAWreck.exists(move -> !move.action().equals(new GalaxyAction.Attack())));
        reached(
                "came home dead",
                game.moves()
                        .exists(move -> move.events().exists(ShipDestroyed.class::isInstance)
                                && move.after().galaxy() == Galaxy.HOME));
    }

    @Provide
    Arbitrary<String> damagedCommands() {
        return Mutations.of("set-galaxy andromeda", "attack", "grab crystal", "buy armour", "apply-reactor");
    }

    @Property(seed = "6", tries = 1_000)
    void aDamagedCommandIsAnActionOrARejection(@ForAll("damagedCommands") String line) {
        var parsed = GalaxyNotation.INSTANCE.parse(line);
        parsed.peek(action -> assertThat(command(GalaxyNotation.INSTANCE.format(action)))
                        .isEqualTo(action))
                .peekLeft(rejection -> assertThat(rejection.message()).doesNotContain("\033", "\n"));
        reached("read", parsed.isRight());
        reached("refused", parsed.isLeft());
    }
}
