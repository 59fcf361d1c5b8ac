package games.referee.zombicide;

import static games.referee.zombicide.Positions.END_ROUND;
import static games.referee.zombicide.Positions.STREETS;
import static games.referee.zombicide.Positions.assertInvalid;
import static games.referee.zombicide.Positions.command;
import static games.referee.zombicide.Positions.party;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import games.referee.core.Extension;
import games.referee.core.ModException;
import games.referee.core.Rng;
import games.referee.core.Variant;
import games.referee.testkit.Scenario;
import games.referee.zombicide.ZombicideAction.Award;
import games.referee.zombicide.ZombicideAction.Give;
import games.referee.zombicide.ZombicideAction.Remove;
import games.referee.zombicide.ZombicideAction.Spawn;
import games.referee.zombicide.ZombicideAction.Spend;
import games.referee.zombicide.ZombicideEvent.ActionSpent;
import games.referee.zombicide.ZombicideEvent.ActionsRefilled;
import games.referee.zombicide.ZombicideEvent.ItemUsed;
import games.referee.zombicide.ZombicideEvent.RoundStarted;
import games.referee.zombicide.ZombicideEvent.XpGained;
import games.referee.zombicide.ZombicideEvent.ZombieAttacked;
import games.referee.zombicide.ZombicideEvent.ZombieMoved;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;

class ExtensionsTest {
    private static final Option<String> MINE = Option.some("mine");
    private static final ZombicideConfig QUIET = party(STREETS, "Ana", "Bo").toBuilder()
            .zombiesPerSurvivor(0)
            .arrivals(new ByLevel(0, 0, 0, 0))
            .build();
    private static final ZombicideConfig BRAINY =
            QUIET.withZombieKind("ghoul", ZombieKind.builder().brain(MINE).build());
    private static final ZombicideConfig GADGETS = QUIET.withItem(
                    Item.builder().id("flare").effect(MINE).useCost(1).build())
            .withItem(Item.builder().id("axe").damage(2).effect(MINE).build());

    private static Scenario<ZombicideState, ZombicideAction, ZombicideEvent> modded(
            ZombicideConfig config,
            UnaryOperator<Variant<ZombicideConfig, ZombicideState, ZombicideAction, ZombicideEvent>> mod,
            String commands) {
        var rules = mod.apply(ZombicideRules.ruleSet().variant("test-mod"))
                .build()
                .game(config)
                .rules();
        return Scenario.givenNewGame(rules, Rng.lowest())
                .after(List.of(commands.split(";", -1)).map(Positions::command).toJavaArray(ZombicideAction[]::new));
    }

    private static Seq<ZombicideEvent> roundOf(ZombieMove move) {
        return modded(
                        BRAINY,
                        mod -> mod.define(ZombicideRules.BRAIN, "mine", (here, step) -> move),
                        "join Cy; wound Cy 3; join Di; move Di alley; spawn ghoul square")
                .when(END_ROUND)
                .events()
                .takeUntil(RoundStarted.class::isInstance);
    }

    private static ZombicideConfig withSkill(String trigger) {
        return QUIET.withSkill(Skill.builder()
                .id("gift")
                .level(Level.RED)
                .effect(MINE)
                .trigger(trigger)
                .build());
    }

    @Test
    void aBrainsMoveIsCarriedOut() {
        assertThat(roundOf(new ZombieMove.Bite("bo"))).containsExactly(new ZombieAttacked("z1", "Bo", 3, false));
        assertThat(roundOf(new ZombieMove.Shamble())).containsExactly(new ZombieAttacked("z1", "Ana", 3, false));
        assertThat(roundOf(new ZombieMove.StepTo("market"))).containsExactly(new ZombieMoved("z1", "square", "market"));
        assertThat(roundOf(new ZombieMove.Wait())).isEmpty();
    }

    @Test
    void aMoveThatTheRulesDoNotAllowNamesTheMod() {
        for (ZombieMove move : List.of(
                new ZombieMove.Bite("Cy"),
                new ZombieMove.Bite("Di"),
                new ZombieMove.Bite("Ed"),
                new ZombieMove.StepTo("station"),
                new ZombieMove.StepTo("moon"))) {
            assertThatThrownBy(() -> roundOf(move))
                    .isInstanceOf(ModException.class)
                    .hasMessageStartingWith("The mod 'test-mod' failed in its brain 'mine': z1 is to");
        }
    }

    @Test
    void aBrainCanFindItsWayAndSeesWhatOlderZombiesDid() {
        Extension<ZombicideSituation.OfZombie, ZombieMove> scatter = (here, step) ->
                new ZombieMove.StepTo(here.neighbours(here.zombie().zone())
                        .filter(zone -> here.zombiesIn(zone).isEmpty())
                        .minBy(zone -> here.distance(zone, "graveyard"))
                        .get());

        assertThat(modded(
                                BRAINY,
                                mod -> mod.define(ZombicideRules.BRAIN, "mine", scatter),
                                "spawn ghoul square; spawn ghoul square")
                        .when(END_ROUND)
                        .state()
                        .zombies()
                        .map(Zombie::zone))
                .containsExactly("chapel", "market");
    }

    @Test
    void anItemsEffectFollowsItsUseOrItsAttackAndSkipsWhatIsRefused() {
        var game = modded(
                GADGETS,
                mod -> mod.define(
                        ZombicideRules.ITEM,
                        "mine",
                        (here, step) -> List.of(
                                new Remove("z9"),
                                new Award(
                                        here.survivor().name(),
                                        here.target().map(Zombie::wounds).getOrElse(4)))),
                "give Bo flare; give Bo axe; spawn walker square; damage z1 1");

        game.when(command("use Bo flare")).thenEvents(new ItemUsed("Bo", "flare", true, 2), new XpGained("Bo", 4, 4));
        assertThat(game.when(command("attack Bo z1 axe")).events())
                .endsWith(new XpGained("Bo", 1, 1), new XpGained("Bo", 1, 2));
        game.when(command("use Bo axe")).thenRejected("not-usable");
    }

    @Test
    void aSkillsEffectRunsAtItsTriggerAlone() {
        UnaryOperator<Variant<ZombicideConfig, ZombicideState, ZombicideAction, ZombicideEvent>> tiring =
                mod -> mod.define(
                        ZombicideRules.SKILL,
                        "mine",
                        (here, step) -> List.of(new Spend(here.survivor().name())));
        var eachRound = modded(withSkill(Skill.ROUND), tiring, "grant Bo gift; spawn walker square");
        var eachAttack = modded(withSkill(Skill.ATTACK), tiring, "grant Bo gift; spawn walker square");

        assertThat(eachRound.when(END_ROUND).events()).endsWith(new ActionsRefilled("Bo", 3), new ActionSpent("Bo", 2));
        assertThat(eachAttack.when(command("attack Bo z1")).events()).endsWith(new ActionSpent("Bo", 1));
        assertThat(List.of(
                        eachRound.when(command("attack Bo z1")),
                        eachAttack.when(END_ROUND),
                        eachAttack.when(command("attack Ana z1")),
                        eachRound.after(command("wound Bo 3")).when(END_ROUND)))
                .noneMatch(result -> result.events().exists(ActionSpent.class::isInstance));
    }

    @Test
    void anEffectMayAnswerOnlyWithHostActionsThatMakeSense() {
        for (ZombicideAction nonsense : List.of(END_ROUND, new Spawn("ghoul", "square"), new Give("Bo", "wand"))) {
            var game = modded(
                    GADGETS,
                    mod -> mod.define(ZombicideRules.ITEM, "mine", (here, step) -> List.of(nonsense)),
                    "give Bo flare");
            assertThatThrownBy(() -> game.when(command("use Bo flare")))
                    .isInstanceOf(ModException.class)
                    .hasMessageContaining("item effect 'mine'");
        }
    }

    @Test
    void aConfigThatNeedsAModNamesIt() {
        assertInvalid(() -> ZombicideRules.of(BRAINY), "zombieKinds.ghoul.brain: names the brain 'mine'");
        assertInvalid(() -> ZombicideRules.of(GADGETS), "items[2].effect: names the item effect 'mine'");
        assertInvalid(
                () -> ZombicideRules.of(withSkill(Skill.ROUND)), "skills[6].effect: names the skill effect 'mine'");
        assertInvalid(() -> withSkill("dawn"), "trigger: must be round or attack");
    }
}
