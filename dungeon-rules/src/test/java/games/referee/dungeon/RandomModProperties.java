package games.referee.dungeon;

import static games.referee.dungeon.Dungeons.only;
import static org.assertj.core.api.Assertions.assertThat;

import games.referee.core.DiceExpression;
import games.referee.core.Game;
import games.referee.core.Policy;
import games.referee.core.Rng;
import games.referee.core.RuleSet;
import games.referee.core.Step;
import games.referee.core.Text;
import games.referee.core.Transition;
import games.referee.core.grid.Direction;
import games.referee.core.grid.Position;
import games.referee.dungeon.DungeonEvent.CellEntered;
import games.referee.dungeon.DungeonEvent.EnemyAttacked;
import games.referee.dungeon.DungeonEvent.EnemyDamaged;
import games.referee.dungeon.DungeonEvent.EnemyHealed;
import games.referee.dungeon.DungeonEvent.ItemPickedUp;
import games.referee.dungeon.DungeonEvent.PlayerDamaged;
import games.referee.dungeon.DungeonEvent.PlayerHealed;
import games.referee.dungeon.DungeonEvent.PlayerMoved;
import games.referee.dungeon.DungeonEvent.StairsTaken;
import games.referee.testkit.Laws;
import games.referee.testkit.Playthroughs;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.Statistics;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Mods that answer with any host action at all, under any settings, break no cap, no invariant and no law. */
class RandomModProperties {
    private static final int MAX_HP = 30;
    private static final Seq<String> CELLS =
            List.of("floor", "wall", "door", "locked-door", "trap", "up", "down", "rune", "rune");
    private static final Seq<String> ITEMS = List.of("gold", "potion", "weapon", "armor", "key");

    private static RuleSet<DungeonConfig, DungeonState, DungeonAction, DungeonEvent> mod(long seed) {
        SplittableRandom dice = new SplittableRandom(seed);
        int most = dice.nextInt(1, 4);
        Class<? extends DungeonEvent> cause = List.<Class<? extends DungeonEvent>>of(
                        PlayerMoved.class, EnemyAttacked.class, CellEntered.class, StairsTaken.class)
                .get(dice.nextInt(4));
        return DungeonRules.ruleSet()
                .variant("random-mod")
                .configure(unused -> settings(new SplittableRandom(seed).split()))
                .define(DungeonRules.BRAIN, "any", (enemy, step) -> step.pick(DungeonRules.ACTIONS))
                .define(
                        DungeonRules.TILE,
                        "any",
                        (creature, step) -> List.fill(most, () -> anyAction(creature.cell(), step)))
                .define(
                        DungeonRules.ITEM,
                        "any",
                        (player, step) -> List.fill(most, () -> anyAction(player.cell(), step)))
                .on(cause, (state, event, step) -> List.of(anyAction(state.position(), step)))
                .build();
    }

    private static DungeonConfig settings(SplittableRandom dice) {
        return DungeonConfig.builder()
                .player(PlayerConfig.builder()
                        .hp(MAX_HP)
                        .attack(DiceExpression.of(dice.nextBoolean() ? "2d6+2" : "3d6kh2+2"))
                        .build())
                .sight(dice.nextBoolean() ? Sight.LINE : Sight.RADIUS)
                .sightRadius(dice.nextInt(1, 4))
                .goal(dice.nextBoolean() ? Goal.KILL : Goal.EXPLORE)
                .stairsOptional(true)
                .weaponBonus(dice.nextBoolean() ? 1 : 1_000_000)
                .build()
                .withEnemyKind(
                        "imp", EnemyKind.builder().glyph("i").hp(4).brain("any").build())
                .withEnemyKind(
                        "hound",
                        EnemyKind.builder().glyph("h").hp(4).brain("hunt").build())
                .withCellKind("rune", CellKind.of('*', Colour.BLUE, "any"))
                .withItemKind("scroll", CustomItemKind.of('?', Colour.WHITE, "any"))
                .withLevels(
                        DungeonLevel.of("@*?(*", "*^#+i", dice.nextBoolean() ? "?*=*>" : "?*=**"),
                        DungeonLevel.of("<**^h", "?*#**", dice.nextBoolean() ? "*i*?>" : "*i*?*"));
    }

    private static DungeonAction anyAction(Position near, Step<?> step) {
        Position cell = step.chance(1, 2) ? near : near.step(step.pick(List.of(Direction.values())));
        int x = cell.x();
        int y = cell.y();
        if (step.chance(1, 80)) {
            return new DungeonAction.End(step.chance(1, 2));
        }
        return switch (step.die(8)) {
            case 1 -> new DungeonAction.Spawn(step.pick(List.of("imp", "hound")), x, y);
            case 2 -> new DungeonAction.Remove(x, y);
            case 3 -> new DungeonAction.Damage(x, y, step.pick(List.of(1, 2, 3, Integer.MAX_VALUE)));
            case 4 -> new DungeonAction.Heal(x, y, step.pick(List.of(1, Integer.MAX_VALUE)));
            case 5 -> new DungeonAction.Place(step.pick(ITEMS.append("scroll")), x, y);
            case 6 -> new DungeonAction.Give(step.pick(ITEMS));
            case 7 -> new DungeonAction.SetCell(x, y, step.pick(CELLS));
            default ->
                new DungeonAction.Teleport(Option.when(step.chance(1, 2), cell), step.die(6) - 1, step.die(3) - 1);
        };
    }

    @Property(seed = "1", tries = 300)
    void everyStateKeepsTheCapsAndSurvivesASnapshot(@ForAll long seed) {
        Game<DungeonConfig, DungeonState, DungeonAction, DungeonEvent> game =
                mod(seed).game();
        DungeonRules rules = (DungeonRules) game.original().rules();
        Policy<DungeonState, DungeonAction> bot = seed % 2 == 0
                ? rules.explorer()
                : Policy.of((state, rng) -> rng.pick(DungeonRules.ACTIONS).value());
        Transition<DungeonState, DungeonEvent> now = game.rules().start(Rng.seeded(seed));
        for (int turn = 0; turn < 30 && !game.rules().status(now.state()).isOver(); turn++) {
            DungeonState before = now.state();
            DungeonAction action = bot.decide(before, Policy.rngFor(seed, turn)).action();
            now = game.rules().apply(before, action, now.rng()).get();

            assertThat(rules.restore(rules.snapshot(now.state()))).isEqualTo(now.state());
            assertThat(now.state().hp()).isBetween(0, MAX_HP);
            assertThat(only(LevelElement.Enemy.class, rules.elements(now.state())))
                    .allMatch(enemy -> enemy.hp() >= 1 && enemy.hp() <= 4);
            assertThat(rules.playerEvents(before, now.events(), now.state())
                            .foldLeft(InvariantProperties.positions(rules.view(before)), InvariantProperties::follow))
                    .isEqualTo(InvariantProperties.positions(rules.view(now.state())));
            now.events().forEach(event -> Statistics.collect(situation(event)));
        }
        Statistics.coverage(met -> List.of(
                        "player healed to the cap",
                        "enemy healed to the cap",
                        "attack at the cap",
                        "player killed by the mod",
                        "enemy killed by the mod",
                        "enemy-spawned",
                        "enemy-removed",
                        "enemy-teleported",
                        "player-teleported",
                        "item-placed",
                        "item-removed",
                        "custom-item-picked-up",
                        "door-opened",
                        "goal-met",
                        "game-won")
                .forEach(name -> met.check(name).count(count -> count > 0)));
    }

    private static String situation(DungeonEvent event) {
        if (event instanceof PlayerHealed e && e.gain() > 1) {
            return "player healed to the cap";
        } else if (event instanceof EnemyHealed e && e.gain() == 0) {
            return "enemy healed to the cap";
        } else if (event instanceof ItemPickedUp e && e.kind() == ItemKind.WEAPON && e.gain() == 0) {
            return "attack at the cap";
        } else if (event instanceof PlayerDamaged e && e.damage() > MAX_HP) {
            return "player killed by the mod";
        } else if (event instanceof EnemyDamaged e && e.damage() > MAX_HP) {
            return "enemy killed by the mod";
        }
        return Text.nameOf(event);
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void theLawsHold(long seed) {
        Laws.of(Playthroughs.of(mod(seed)).ledBy("explorer").steps(15)).games(2).check();
    }
}
