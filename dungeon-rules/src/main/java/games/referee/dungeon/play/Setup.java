package games.referee.dungeon.play;

import games.referee.core.Step;
import games.referee.dungeon.DungeonConfig;
import games.referee.dungeon.DungeonEvent;
import games.referee.dungeon.PlayerConfig;
import games.referee.dungeon.levels.Cell;
import games.referee.dungeon.levels.CellSet;
import games.referee.dungeon.levels.FloorPlan;
import games.referee.dungeon.levels.Layout;
import games.referee.dungeon.levels.LevelGenerator;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;

/** The start of a game. It throws no dice, unless the floors are generated. */
public final class Setup {
    private final Rulebook rulebook;
    private final Option<World> fixed;

    public Setup(Rulebook rulebook) {
        DungeonConfig config = rulebook.config();
        this.rulebook = rulebook;
        this.fixed = Option.when(!config.generated(), () -> untouched(rulebook, new Layout(config.levels(), config)));
    }

    /** The floors that all games share; none if each has its own. */
    public Option<Layout> fixedLayout() {
        return fixed.map(World::layout);
    }

    public World play(Step<DungeonEvent> step) {
        DungeonConfig config = rulebook.config();
        World world =
                fixed.getOrElse(() -> untouched(rulebook, new Layout(LevelGenerator.generate(config, step), config)));
        int start = world.playerCell();
        step.emit(new DungeonEvent.GameStarted(
                Cell.x(start), Cell.y(start), world.player().hp()));
        world.layout().plans().forEachWithIndex((plan, floor) -> {
            for (FloorPlan.Placement each : plan.enemies()) {
                String kind = rulebook.breed(each.glyph()).name();
                int hp = rulebook.breed(each.glyph()).kind().hp();
                int cell = each.cell();
                step.emit(new DungeonEvent.EnemySpawned(each.id(), kind, floor + 1, Cell.x(cell), Cell.y(cell), hp));
            }
        });
        return Turn.lookAround(rulebook, world);
    }

    /** Everything where the levels put it, with nothing yet seen. */
    public static World untouched(Rulebook rulebook, Layout layout) {
        PlayerConfig config = rulebook.config().player();
        PlayerState player = new PlayerState(config.hp(), 0, 0, config.attackExpression(), config.defenceExpression());
        Vector<FloorState> floors = layout.plans().map(plan -> untouched(rulebook, plan));
        return new World(
                0,
                0,
                layout.plans().head().start(),
                player,
                floors.head(),
                0,
                World.Rest.of(layout, floors, 0, 0, Ending.NONE));
    }

    private static FloorState untouched(Rulebook rulebook, FloorPlan plan) {
        Seq<FloorPlan.Placement> placed = plan.enemies();
        int[] cells = new int[placed.size()];
        EnemyState[] roster = new EnemyState[cells.length];
        placed.forEachWithIndex((each, slot) -> {
            cells[slot] = each.cell();
            roster[slot] = new EnemyState(
                    each.id(), each.glyph(), rulebook.breed(each.glyph()).kind().hp(), 0);
        });
        return new FloorState(new Enemies(cells, roster), CellSet.EMPTY, Changes.none(plan));
    }
}
