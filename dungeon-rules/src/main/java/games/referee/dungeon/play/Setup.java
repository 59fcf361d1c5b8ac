package games.referee.dungeon.play;

import games.referee.core.Step;
import games.referee.dungeon.DungeonEvent;
import games.referee.dungeon.PlayerConfig;
import games.referee.dungeon.levels.Cell;
import games.referee.dungeon.levels.CellSet;
import games.referee.dungeon.levels.FloorPlan;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;

/** The start of a game. It throws no dice. */
public final class Setup {
    private Setup() {}

    public static World play(Rulebook rulebook, Step<DungeonEvent> step) {
        World world = untouched(rulebook);
        int start = world.playerCell();
        step.emit(new DungeonEvent.GameStarted(
                Cell.x(start), Cell.y(start), world.player().hp()));
        rulebook.plans().forEachWithIndex((plan, floor) -> {
            for (FloorPlan.Placement each : plan.enemies()) {
                String kind = rulebook.kindName(each.glyph());
                int hp = rulebook.kind(each.glyph()).hp();
                int cell = each.cell();
                step.emit(new DungeonEvent.EnemySpawned(each.id(), kind, floor + 1, Cell.x(cell), Cell.y(cell), hp));
            }
        });
        return Turn.lookAround(rulebook, world);
    }

    /** Everything where the levels put it, with nothing yet seen. */
    public static World untouched(Rulebook rulebook) {
        PlayerConfig config = rulebook.config().player();
        PlayerState player = new PlayerState(config.hp(), 0, config.attack(), config.defence());
        Vector<FloorState> floors = rulebook.plans().map(plan -> untouched(rulebook, plan.enemies()));
        return World.of(0, 0, rulebook.plans().head().start(), player, floors, 0, false);
    }

    private static FloorState untouched(Rulebook rulebook, Seq<FloorPlan.Placement> placed) {
        int[] cells = new int[placed.size()];
        EnemyState[] roster = new EnemyState[cells.length];
        placed.forEachWithIndex((each, slot) -> {
            cells[slot] = each.cell();
            roster[slot] = new EnemyState(
                    each.id(), each.glyph(), rulebook.kind(each.glyph()).hp(), 0);
        });
        return new FloorState(new Enemies(cells, roster), CellSet.EMPTY, CellSet.EMPTY, Cell.NOWHERE);
    }
}
