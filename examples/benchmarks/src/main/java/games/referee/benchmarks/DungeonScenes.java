package games.referee.benchmarks;

import games.referee.core.Match;
import games.referee.core.Policy;
import games.referee.core.grid.Direction;
import games.referee.core.grid.Position;
import games.referee.dungeon.DungeonAction;
import games.referee.dungeon.DungeonConfig;
import games.referee.dungeon.DungeonEvent;
import games.referee.dungeon.DungeonLevel;
import games.referee.dungeon.DungeonRules;
import games.referee.dungeon.DungeonState;
import games.referee.dungeon.LevelSketch;
import io.vavr.collection.List;
import io.vavr.collection.Seq;

/** The dungeons that are measured. */
final class DungeonScenes {
    /** Rooms and corridors of the size that a first course level has: 53 × 18, with 11 rats and 9 snakes. */
    static final Seq<String> CELLARS = List.of(
            "############     ###############      ###############",
            "#          #     #  r       r  #      #   s      s  #",
            "#  @       #######      r      ########             #",
            "#                                            s      #",
            "#          #######  r       r  ########   s         #",
            "###### #####     ####### #######      ######### #####",
            "     # #               # #                    # #    ",
            "     # #               # #                    # #    ",
            "     # #           ##### #######              # #    ",
            "###### ######      #           #        ####### #####",
            "#   s       #      #  r     r  #        #           #",
            "#           ########           ##########   r    s  #",
            "#      s                 r                          #",
            "#           ########           ##########           #",
            "#  s     s  #      #  r     r  #        #           #",
            "#           #      #           #        #           #",
            "#           #      #############        #############",
            "#############                                        ");

    private static final int HALL = 100;

    private DungeonScenes() {}

    /** The explorer in the cellars, which lie in the corner of a map that is {@code scale} times as wide and as high. */
    static Recording<DungeonState, DungeonAction, DungeonEvent> cellars(int scale, int steps) {
        int width = CELLARS.head().length();
        LevelSketch sketch = DungeonLevel.sketch(scale * width, scale * CELLARS.size());
        if (scale > 1) {
            sketch.room(0, 0, scale * width, scale * CELLARS.size());
        }
        for (int y = 0; y < CELLARS.size(); y++) {
            for (int x = 0; x < width; x++) {
                sketch.put(x, y, CELLARS.get(y).charAt(x));
            }
        }
        DungeonRules rules = DungeonRules.of(DungeonConfig.standard().withLevels(sketch.build()));
        return Recording.of(rules, rules.explorer(), steps);
    }

    /** Turns each bare cell of the cellars to an open door, and then each back. That stops nothing, so the game is the same. */
    static Seq<DungeonAction> cellarChanges() {
        Seq<Position> bare = Scene.cellsOf(CELLARS, ' ');
        return List.of("open-door", "floor")
                .flatMap(kind -> bare.map(cell -> new DungeonAction.SetCell(cell.x(), cell.y(), kind)));
    }

    /** Rats in a hall of 100 × 100, after {@code age} turns. The player paces behind a wall, so none of them dies. */
    static Recording<DungeonState, DungeonAction, DungeonEvent> hall(int rats, int age, int steps) {
        LevelSketch sketch = DungeonLevel.sketch(HALL + 2, HALL + 4)
                .room(0, 0, 4, 3)
                .room(0, 2, HALL + 2, HALL + 2)
                .put(1, 1, '@');
        for (int rat = 0; rat < rats; rat++) {
            int cell = Scene.scatter(rat, HALL * HALL);
            sketch.put(1 + cell % HALL, 3 + cell / HALL, 'r');
        }
        DungeonRules rules = DungeonRules.of(DungeonConfig.standard().withLevels(sketch.build()));
        Policy<DungeonState, DungeonAction> pacer = Policy.of(
                (state, rng) -> new DungeonAction.Move(state.turn() % 2 == 0 ? Direction.RIGHT : Direction.LEFT));
        return Recording.of(
                game -> Match.start(rules, game)
                        .keepingNoHistory()
                        .playOut(pacer, game, age)
                        .get(),
                pacer,
                action -> true,
                steps);
    }
}
