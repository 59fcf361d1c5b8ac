package games.referee.galaxy;

import static org.assertj.core.api.Assertions.assertThat;

import games.referee.core.RuleSet;
import games.referee.testkit.Laws;
import games.referee.testkit.Playthroughs;
import io.vavr.collection.List;
import io.vavr.control.Option;
import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.Tuple;
import net.jqwik.api.statistics.Statistics;

class RandomModProperties {
    /** Events that no host action emits without end, so that reactions to them cannot loop. */
    private static final List<Class<? extends GalaxyEvent>> TRIGGERS = List.of(
            GalaxyEvent.ShotHit.class,
            GalaxyEvent.ShotMissed.class,
            GalaxyEvent.Jumped.class,
            GalaxyEvent.EnemyRepaired.class,
            GalaxyEvent.CargoGrabbed.class,
            GalaxyEvent.ItemUsed.class);

    private static Arbitrary<GalaxyAction> hostActions() {
        Arbitrary<Integer> amounts = Arbitraries.of(0, 1, 7, 11, 40, Integer.MAX_VALUE);
        return Arbitraries.frequencyOf(
                Tuple.of(
                        8,
                        Combinators.combine(Arbitraries.of(Target.class), amounts)
                                .as(GalaxyAction.Damage::new)),
                Tuple.of(6, amounts.map(GalaxyAction.Heal::new)),
                Tuple.of(10, Arbitraries.of(Cargo.class).map(GalaxyAction.Give::new)),
                Tuple.of(3, Arbitraries.of(Cargo.class).map(GalaxyAction.Take::new)),
                Tuple.of(
                        8,
                        Combinators.combine(Arbitraries.of(Stat.class), amounts).as(GalaxyAction.SetStat::new)),
                Tuple.of(1, Arbitraries.of(true, false).map(GalaxyAction.End::new)));
    }

    @Provide
    Arbitrary<RuleSet<GalaxyConfig, GalaxyState, GalaxyAction, GalaxyEvent>> mods() {
        Arbitrary<EnemyMove> moves =
                Arbitraries.of(new EnemyMove.Fire(), new EnemyMove.Wait(), new EnemyMove.ApplyReactor());
        return Combinators.combine(
                        hostActions().list().ofMaxSize(3).list().ofSize(TRIGGERS.size() + 1),
                        moves.list().ofMinSize(1).ofMaxSize(3),
                        Arbitraries.of(true, false))
                .as((answers, choices, restarts) -> {
                    var mod = GalaxyRules.ruleSet()
                            .variant("random")
                            .define(GalaxyRules.BRAIN, "any", (fight, step) -> step.pick(List.ofAll(choices)))
                            .define(GalaxyRules.ITEM, "any", (view, step) -> answers.get(TRIGGERS.size()))
                            .configure(config -> modded(config, restarts));
                    for (int i = 0; i < TRIGGERS.size(); i++) {
                        var answer = answers.get(i);
                        mod = mod.on(
                                TRIGGERS.get(i), (state, event, step) -> step.chance(1, 2) ? answer : List.empty());
                    }
                    return mod.build();
                });
    }

    private static GalaxyConfig modded(GalaxyConfig config, boolean restarts) {
        Option<String> any = Option.some("any");
        return config.toBuilder()
                .patrol(config.patrol().toBuilder().brain(any).build())
                .executor(config.executor().toBuilder().brain(any).build())
                .reactorEffect(any)
                .restartOnDeath(restarts)
                .build();
    }

    private static void reached(String what, boolean wasReached) {
        Statistics.label(what)
                .collect(wasReached)
                .coverage(seen -> seen.check(true).count(n -> n >= 3));
    }

    @Property(seed = "1", tries = 120)
    void noModBreaksACap(
            @ForAll("mods") RuleSet<GalaxyConfig, GalaxyState, GalaxyAction, GalaxyEvent> mod, @ForAll long seed) {
        var match = mod.game().start(seed);
        Random player = new Random(seed);
        List<GalaxyEvent> events = List.empty();
        boolean wasFull = false;
        for (int i = 0; i < 150 && !match.legalActions().isEmpty(); i++) {
            var legal = match.legalActions();
            match = match.play(legal.get(player.nextInt(player.nextBoolean() ? 2 : legal.size())))
                    .get();
            Ship ship = match.state().ship();
            assertThat(List.of(ship.strength(), ship.armor(), ship.luck())).allMatch(stat -> stat >= 1 && stat <= 10);
            assertThat(ship.health()).isBetween(0, 100);
            assertThat(ship.hold()).hasSizeLessThanOrEqualTo(3);
            assertThat(match.state().enemy()).allMatch(enemy -> enemy.health() >= 0 && enemy.health() <= 100);
            match.rules().validate(match.state());
            events = events.prependAll(match.events());
            wasFull |= ship.hold().size() == 3;
        }
        reached("full hold", wasFull);
        reached("top stat", events.exists(event -> event instanceof GalaxyEvent.StatSet set && set.value() == 10));
        reached("bottom stat", events.exists(event -> event instanceof GalaxyEvent.StatSet set && set.value() == 1));
        reached("full health", events.exists(event -> event instanceof GalaxyEvent.Healed to && to.health() == 100));
        List.of(
                        GalaxyEvent.ShipLost.class,
                        GalaxyEvent.EnemyRepaired.class,
                        GalaxyEvent.ItemUsed.class,
                        GalaxyEvent.GameWon.class,
                        GalaxyEvent.GameLost.class)
                .toMap(Class::getSimpleName, events.map(Object::getClass).distinct()::contains)
                .forEach(RandomModProperties::reached);
    }

    @Property(seed = "2", tries = 4)
    void everyModKeepsTheLaws(@ForAll("mods") RuleSet<GalaxyConfig, GalaxyState, GalaxyAction, GalaxyEvent> mod) {
        Laws.of(Playthroughs.of(mod).alsoTrying(hostActions()).steps(40))
                .games(3)
                .check();
    }
}
