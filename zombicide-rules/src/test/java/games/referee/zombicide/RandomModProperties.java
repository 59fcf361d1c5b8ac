package games.referee.zombicide;

import static games.referee.zombicide.Positions.party;
import static org.assertj.core.api.Assertions.assertThat;

import games.referee.core.HostAction;
import games.referee.core.Rng;
import games.referee.core.Step;
import games.referee.testkit.Laws;
import games.referee.testkit.Playthrough;
import games.referee.testkit.Playthroughs;
import games.referee.zombicide.ZombicideAction.Award;
import games.referee.zombicide.ZombicideAction.Damage;
import games.referee.zombicide.ZombicideAction.End;
import games.referee.zombicide.ZombicideAction.Give;
import games.referee.zombicide.ZombicideAction.Grant;
import games.referee.zombicide.ZombicideAction.Heal;
import games.referee.zombicide.ZombicideAction.Join;
import games.referee.zombicide.ZombicideAction.Remove;
import games.referee.zombicide.ZombicideAction.Spawn;
import games.referee.zombicide.ZombicideAction.Spend;
import games.referee.zombicide.ZombicideAction.Wound;
import games.referee.zombicide.ZombicideEvent.DiscardOwed;
import games.referee.zombicide.ZombicideEvent.GameEnded;
import games.referee.zombicide.ZombicideEvent.GameWon;
import games.referee.zombicide.ZombicideEvent.ItemStowed;
import games.referee.zombicide.ZombicideEvent.ItemUsed;
import games.referee.zombicide.ZombicideEvent.RoundStarted;
import games.referee.zombicide.ZombicideEvent.SurvivorDied;
import games.referee.zombicide.ZombicideEvent.SurvivorMoved;
import games.referee.zombicide.ZombicideEvent.SurvivorSearched;
import games.referee.zombicide.ZombicideEvent.ZombieFell;
import games.referee.zombicide.ZombicideEvent.ZombieHit;
import games.referee.zombicide.ZombicideEvent.ZombieRemoved;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.statistics.Statistics;

/** Mods whose reactions, brain and effects answer with host actions that are drawn at random. */
class RandomModProperties {
    private static final Option<String> WILD = Option.some("wild");
    private static final int MOST_ZOMBIES = 6;
    private static final ZombicideConfig CONFIG = party(ZombicideConfig.outbreak(), "Ana", "Bo").toBuilder()
            .maxZombies(MOST_ZOMBIES)
            .maxSurvivors(3)
            .capacity(3)
            .build()
            .withZombieKind(
                    "ghoul",
                    ZombieKind.builder().actions(2).share(10).brain(WILD).build())
            .withItem(Item.builder().id("food").effect(WILD).build())
            .withItem(Item.builder().id("axe").damage(2).effect(WILD).build())
            .withSkill(Skill.builder()
                    .id("plus-one-action")
                    .level(Level.YELLOW)
                    .effect(WILD)
                    .build())
            .withSkill(Skill.builder()
                    .id("frenzy")
                    .level(Level.ORANGE)
                    .effect(WILD)
                    .trigger(Skill.ATTACK)
                    .build());

    private static Playthroughs<ZombicideConfig, ZombicideState, ZombicideAction, ZombicideEvent> gamesOfMod(
            long seed) {
        var mod = ZombicideRules.ruleSet()
                .variant("random-mod")
                .configure(config -> CONFIG)
                .define(
                        ZombicideRules.BRAIN,
                        "wild",
                        (here, step) -> step.pick(List.<ZombieMove>of(
                                        new ZombieMove.Shamble(),
                                        new ZombieMove.Wait(),
                                        new ZombieMove.StepTo(
                                                here.neighbours(here.zone()).head()))
                                .appendAll(
                                        here.survivorsIn(here.zone()).map(prey -> new ZombieMove.Bite(prey.name())))))
                .define(
                        ZombicideRules.ITEM,
                        "wild",
                        (here, step) -> answer(seed, here.view().zombies(), step))
                .define(
                        ZombicideRules.SKILL,
                        "wild",
                        (here, step) -> answer(seed + 1, here.view().zombies(), step));
        // No host action emits these, so that no reaction sets itself off without end.
        for (Class<? extends ZombicideEvent> kind : List.of(
                RoundStarted.class, SurvivorSearched.class, SurvivorMoved.class, ZombieHit.class, ItemStowed.class)) {
            mod = mod.on(
                    kind, (state, event, step) -> answer(seed + kind.getName().hashCode(), state.zombies(), step));
        }
        return Playthroughs.of(mod.build())
                .rarely(HostAction.class::isInstance)
                .ledBy("fighter")
                .steps(40);
    }

    /** One of two scripts, which the seed decides. */
    private static Seq<ZombicideAction> answer(long seed, Seq<Zombie> zombies, Step<?> step) {
        return Step.run(
                        Rng.seeded(seed).fork(step.die(2)),
                        dice -> List.fill(dice.die(3), () -> hostAction(zombies, dice)))
                .state();
    }

    private static ZombicideAction hostAction(Seq<Zombie> zombies, Step<?> dice) {
        String name = dice.pick(List.of("Ana", "Bo", "Cy"));
        String zombie = dice.pick(zombies.map(Zombie::id).append("z1"));
        int amount = dice.pick(List.of(1, 1, 1, 2, 6, 12, 24, 1_000_000));
        List<ZombicideAction> actions = List.of(
                new Join(name + dice.pick(List.of("", "2"))),
                new Give(name, dice.pick(CONFIG.items()).id()),
                new Wound(name, amount),
                new Heal(name, amount),
                new Award(name, amount),
                new Spend(name),
                new Grant(name, dice.pick(CONFIG.skills()).id()),
                new Spawn(
                        dice.pick(List.of("walker", "brute", "ghoul")),
                        dice.pick(CONFIG.zones()).id()),
                new Remove(zombie),
                new Damage(zombie, amount == 24 ? Integer.MAX_VALUE : amount, Option.when(dice.chance(1, 2), name)));
        return dice.chance(1, 50) ? new End(dice.chance(1, 2)) : dice.pick(actions);
    }

    @Provide
    Arbitrary<Playthrough<ZombicideConfig, ZombicideState, ZombicideAction, ZombicideEvent>> games() {
        return Arbitraries.longs().flatMap(seed -> gamesOfMod(seed).arbitrary());
    }

    @Property(seed = "1", tries = 80)
    void noModBreaksACapAWoundLimitOrAnXpMark(
            @ForAll("games") Playthrough<?, ZombicideState, ZombicideAction, ZombicideEvent> game) {
        for (ZombicideState state : game.states()) {
            assertThat(state.zombies().size()).isLessThanOrEqualTo(MOST_ZOMBIES);
            assertThat(state.survivors().size()).isLessThanOrEqualTo(3);
            assertThat(state.zombies())
                    .allMatch(zombie -> zombie.wounds()
                            < CONFIG.zombieKinds()
                                    .get(zombie.kind())
                                    .map(ZombieKind::woundLimit)
                                    .getOrElse(2));
            state.survivors().forEach(RandomModProperties::assertWithinTheRules);
        }
        game.game().rules().validate(game.states().last());

        Seq<Survivor> everyone = game.states().flatMap(ZombicideState::survivors);
        reached("a full board", game.states().exists(state -> state.zombies().size() == MOST_ZOMBIES));
        reached("a full party", game.states().last().survivors().size() == 3);
        reached(
                "a full pack",
                everyone.exists(
                        survivor -> survivor.hands().size() + survivor.reserve().size() == 3));
        reached(
                "a grant beside a mark",
                everyone.exists(survivor ->
                        survivor.xp() >= 18 && !survivor.snapshot().granted().isEmpty()));
        List.of(
                        SurvivorDied.class,
                        GameWon.class,
                        GameEnded.class,
                        ZombieFell.class,
                        ZombieRemoved.class,
                        ItemUsed.class,
                        DiscardOwed.class)
                .forEach(kind -> reached(kind.getSimpleName(), game.events().exists(kind::isInstance)));
    }

    private static void assertWithinTheRules(Survivor survivor) {
        SkillTree tree = survivor.skillTree();
        int xp = survivor.xp();
        assertThat(survivor.wounds()).isBetween(0, tree.unlocked().contains("plus-one-life") ? 4 : 3);
        assertThat(survivor.hands().size() + survivor.reserve().size())
                .isLessThanOrEqualTo(tree.unlocked().contains("hidden-treasure") ? 4 : 3);
        assertThat(survivor.actionsLeft()).isNotNegative();
        assertThat(survivor.level())
                .isEqualTo(xp >= 42 ? Level.RED : xp >= 18 ? Level.ORANGE : xp >= 6 ? Level.YELLOW : Level.BLUE);
        assertThat(tree.unlocked()).doesNotHaveDuplicates();
        assertThat(survivor.snapshot().skills().size() + tree.queued().size())
                .isLessThanOrEqualTo(CONFIG.marks().count(mark -> xp >= mark.xp()));
        assertThat(Survivor.restore(survivor.snapshot(), CONFIG)).isEqualTo(survivor);
    }

    private static void reached(String what, boolean wasReached) {
        Statistics.label(what)
                .collect(wasReached)
                .coverage(coverage -> coverage.check(true).count(count -> count > 0));
    }

    @Property(seed = "2", tries = 3, shrinking = ShrinkingMode.OFF)
    void theLawsHoldUnderEachMod(@ForAll long seed) {
        assertThat(Laws.of(gamesOfMod(seed).steps(20)).games(2).check().oddsChecked())
                .isPositive();
    }
}
