package games.referee.mods;

import games.referee.core.Dice;
import games.referee.core.RuleSet;
import games.referee.core.RuleSetProvider;
import games.referee.core.Step;
import games.referee.core.grid.Direction;
import games.referee.core.grid.Position;
import games.referee.dungeon.CellKind;
import games.referee.dungeon.Colour;
import games.referee.dungeon.DungeonAction;
import games.referee.dungeon.DungeonAction.Damage;
import games.referee.dungeon.DungeonAction.Heal;
import games.referee.dungeon.DungeonAction.Move;
import games.referee.dungeon.DungeonAction.SetCell;
import games.referee.dungeon.DungeonAction.Spawn;
import games.referee.dungeon.DungeonAction.Wait;
import games.referee.dungeon.DungeonConfig;
import games.referee.dungeon.DungeonEvent;
import games.referee.dungeon.DungeonLevel;
import games.referee.dungeon.DungeonRules;
import games.referee.dungeon.DungeonSituation;
import games.referee.dungeon.DungeonState;
import games.referee.dungeon.EnemyKind;
import games.referee.dungeon.FloorMap;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** The dungeon, with slimes. A slime that is killed splits in two, and leaves acid that burns all but its own kind. */
public final class SlimeDungeon implements RuleSetProvider {
    private static final EnemyKind SLIME = EnemyKind.builder()
            .glyph("J")
            .colour(Colour.GREEN)
            .hp(12)
            .attack(Dice.of("2d4+2"))
            .brain("ooze")
            .build();
    private static final EnemyKind DROPLET = SLIME.toBuilder()
            .glyph("j")
            .hp(3)
            .attack(Dice.of("1d4+3"))
            .firstFloor(0)
            .build();

    @Override
    public RuleSet<DungeonConfig, DungeonState, DungeonAction, DungeonEvent> ruleSet() {
        return DungeonRules.ruleSet()
                .variant("slime-dungeon")
                .summary("The dungeon, with slimes that split when killed and leave acid behind")
                .configure(config -> withSlimesForRats(config.withEnemyKind("slime", SLIME)
                        .withEnemyKind("droplet", DROPLET)
                        .withCellKind(
                                "acid", CellKind.of('~', Colour.GREEN, "burn").asHazard())))
                .define(DungeonRules.BRAIN, "ooze", SlimeDungeon::ooze)
                .define(DungeonRules.TILE, "burn", SlimeDungeon::burn)
                .on(
                        DungeonEvent.EnemyKilled.class,
                        (state, killed, step) -> killed.kind().equals("slime")
                                ? split(state.map(), new Position(killed.x(), killed.y()))
                                : List.empty())
                .narrate(
                        DungeonEvent.EnemyKilled.class,
                        killed -> Option.when(killed.kind().equals("slime"), "The slime bursts!"))
                .build();
    }

    private static DungeonConfig withSlimesForRats(DungeonConfig config) {
        return config.toBuilder()
                .levels(config.levels()
                        .map(level -> DungeonLevel.of(level.toString().replace('r', 'J'))))
                .build();
    }

    /** It finds its way to the player, but stirs only two turns in three. */
    private static DungeonAction ooze(DungeonSituation slime, Step<?> step) {
        return slime.wayToPlayer()
                .filter(way -> step.chance(2, 3))
                .<DungeonAction>map(Move::new)
                .getOrElse(new Wait());
    }

    /** Whoever steps in the acid soaks it up. */
    private static Seq<DungeonAction> burn(DungeonSituation creature, Step<?> step) {
        int x = creature.cell().x();
        int y = creature.cell().y();
        boolean isSlimy = creature.kind().equals("slime") || creature.kind().equals("droplet");
        return List.of(new SetCell(x, y, "floor"), isSlimy ? new Heal(x, y, 2) : new Damage(x, y, step.die(4)));
    }

    private static Seq<DungeonAction> split(FloorMap map, Position at) {
        List<DungeonAction> droplets = List.of(Direction.values())
                .map(at::step)
                .append(at)
                .filter(map::isFree)
                .take(2)
                .map(cell -> new Spawn("droplet", cell.x(), cell.y()));
        return map.kindAt(at).equals("floor") ? droplets.append(new SetCell(at.x(), at.y(), "acid")) : droplets;
    }
}
