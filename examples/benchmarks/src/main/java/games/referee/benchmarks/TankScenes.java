package games.referee.benchmarks;

import games.referee.core.Match;
import games.referee.core.Policy;
import games.referee.core.grid.Direction;
import games.referee.core.grid.Position;
import games.referee.tank.EnemyStart;
import games.referee.tank.PlayerConfig;
import games.referee.tank.TankAction;
import games.referee.tank.TankConfig;
import games.referee.tank.TankEvent;
import games.referee.tank.TankInput;
import games.referee.tank.TankLevel;
import games.referee.tank.TankRules;
import games.referee.tank.TankState;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;

/** The tank battles that are measured. Their tanks are too tough to be destroyed, so that the head count holds. */
final class TankScenes {
    private static final Seq<String> YARD = List.of(
            ".............",
            ".OO.O...O.OO.",
            ".O..O.X.O..O.",
            "....O...O....",
            "XX.........XX",
            "...OO.S.OO...",
            ".O....S....O.",
            ".O.X.....X.O.",
            "...O.OOO.O...",
            "SS.O.....O.SS",
            ".....O.O.....",
            ".OO..O.O..OO.",
            "......%......");

    private static final Seq<String> KINDS = List.of("standard", "rapid", "strong", "heavy");
    static final Seq<Direction> CIRCLE = List.of(Direction.UP, Direction.RIGHT, Direction.DOWN, Direction.LEFT);
    private static final int PLAIN = 40;

    private TankScenes() {}

    /** The hunter against six enemies, in a yard walled off in a field that is {@code scale} times as wide and as high. */
    static Recording<TankState, TankAction, TankEvent> yard(int scale, int steps) {
        TankRules rules = TankRules.of(yardConfig(scale));
        return Recording.of(rules, rules.hunter(), steps);
    }

    static TankConfig yardConfig(int scale) {
        int side = scale * YARD.size();
        Seq<String> grid = YARD.padTo(side, "").map(row -> row + "X".repeat(side - row.length()));
        Seq<EnemyStart> enemies = List.of(0, 2, 5, 7, 10, 12).zipWithIndex((column, i) -> enemy(i, column, 0));
        return config(grid, enemies);
    }

    /** Turns each bare cell of the yard to forest, and then each back. Forest stops nothing, so the battle is the same. */
    static Seq<TankAction> yardChanges() {
        Seq<Position> bare = Scene.cellsOf(YARD, '.');
        return List.of("forest", "empty")
                .flatMap(kind -> bare.map(cell -> new TankAction.SetCell(cell.x(), cell.y(), kind)));
    }

    /** Enemies on a field of 40 × 40 with pillars, after {@code age} idle ticks. The player circles and fires. */
    static Recording<TankState, TankAction, TankEvent> plain(int enemies, int age, int steps) {
        Seq<String> grid = Vector.tabulate(PLAIN - 1, row -> (row % 4 == 1 ? ".X.." : "....").repeat(PLAIN / 4))
                .append("%" + ".".repeat(PLAIN - 1));
        TankRules rules = TankRules.of(config(grid, Vector.tabulate(enemies, i -> {
            int cell = Scene.scatter(i, PLAIN * PLAIN / 2);
            return enemy(i, cell % PLAIN, 2 * (cell / PLAIN));
        })));
        Policy<TankState, TankAction> idler = Policy.of((state, rng) -> new TankAction.Tick(TankInput.IDLE));
        Policy<TankState, TankAction> circler = Policy.of((state, rng) -> new TankAction.Tick(
                TankInput.drive(CIRCLE.get(state.tick() / 60 % 4)).firing()));
        return Recording.of(
                game -> Match.start(rules, game)
                        .keepingNoHistory()
                        .playOut(idler, game, age)
                        .get(),
                circler,
                action -> true,
                steps);
    }

    private static EnemyStart enemy(int number, int column, int row) {
        return EnemyStart.of(KINDS.get(number % KINDS.size()), column, row);
    }

    private static TankConfig config(Seq<String> grid, Seq<EnemyStart> enemies) {
        TankConfig standard = TankConfig.standard();
        return standard.toBuilder()
                .levels(List.of(TankLevel.builder().grid(grid).enemies(enemies).build()))
                .enemyKinds(standard.enemyKinds()
                        .mapValues(kind -> kind.toBuilder().hp(1_000).build()))
                .player(PlayerConfig.builder().shieldTicks(1_000_000).build())
                .build();
    }
}
