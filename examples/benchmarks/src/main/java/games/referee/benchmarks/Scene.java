package games.referee.benchmarks;

import games.referee.core.Game;
import games.referee.core.grid.Position;
import games.referee.dungeon.DungeonEvent;
import games.referee.dungeon.DungeonRules;
import games.referee.galaxy.GalaxyEvent;
import games.referee.galaxy.GalaxyRules;
import games.referee.tank.TankEvent;
import games.referee.tank.TankRules;
import games.referee.zombicide.ZombicideEvent;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** The recordings that {@link StepBenchmark} plays back. */
public enum Scene {
    PIG_GAMES,
    GALAXY_GAMES,
    DUNGEON_GAMES,
    ZOMBICIDE_GAMES,
    TANK_GAMES,
    GALAXY_VARIANT,
    DUNGEON_VARIANT,
    ZOMBICIDE_VARIANT,
    TANK_VARIANT,
    DUNGEON_CELLARS,
    DUNGEON_CELLARS_100X_AREA,
    DUNGEON_20_RATS,
    DUNGEON_20_RATS_LATE,
    DUNGEON_200_RATS,
    DUNGEON_2000_RATS,
    TANK_6_ENEMIES,
    TANK_6_ENEMIES_100X_AREA,
    TANK_20_ENEMIES,
    TANK_20_ENEMIES_LATE,
    TANK_200_ENEMIES,
    ZOMBICIDE_ATTACKS,
    ZOMBICIDE_ATTACKS_LATE;

    /**
     * Records it. At full size a recording is long, so that the processor cannot learn its branches by heart.
     *
     * @param divisor 1, or more to shorten the recording and the age of a late game, for a check that it runs
     */
    Recording<?, ?, ?> record(int divisor) {
        int many = 20_000 / divisor;
        int some = 4_000 / divisor;
        int late = 100_000 / divisor;
        return switch (this) {
            case PIG_GAMES -> Contender.PIG.record(5 * many);
            case GALAXY_GAMES -> Contender.GALAXY.record(5 * many);
            case DUNGEON_GAMES -> Contender.DUNGEON.record(many);
            case ZOMBICIDE_GAMES -> ZombicideScenes.wholeGames(some);
            case TANK_GAMES -> Contender.TANK.record(many);
            case GALAXY_VARIANT -> inVariant(GalaxyRules.ruleSet().game(), GalaxyEvent.EnemyDestroyed.class, 5 * many);
            case DUNGEON_VARIANT -> inVariant(DungeonRules.ruleSet().game(), DungeonEvent.EnemyKilled.class, many);
            case ZOMBICIDE_VARIANT -> inVariant(ZombicideScenes.game(), ZombicideEvent.ZombieKilled.class, some);
            case TANK_VARIANT -> inVariant(TankRules.ruleSet().game(), TankEvent.EnemyDestroyed.class, many);
            case DUNGEON_CELLARS -> DungeonScenes.cellars(1, many);
            case DUNGEON_CELLARS_100X_AREA -> DungeonScenes.cellars(10, many);
            case DUNGEON_20_RATS -> DungeonScenes.hall(20, 0, some);
            case DUNGEON_20_RATS_LATE -> DungeonScenes.hall(20, late, some);
            case DUNGEON_200_RATS -> DungeonScenes.hall(200, 0, some);
            case DUNGEON_2000_RATS -> DungeonScenes.hall(2_000, 0, some / 10);
            case TANK_6_ENEMIES -> TankScenes.yard(1, some);
            case TANK_6_ENEMIES_100X_AREA -> TankScenes.yard(10, some);
            case TANK_20_ENEMIES -> TankScenes.plain(20, 0, some);
            case TANK_20_ENEMIES_LATE -> TankScenes.plain(20, late, some);
            case TANK_200_ENEMIES -> TankScenes.plain(200, 0, some);
            case ZOMBICIDE_ATTACKS -> ZombicideScenes.attacks(0, some);
            case ZOMBICIDE_ATTACKS_LATE -> ZombicideScenes.attacks(late, some);
        };
    }

    /** The game's own bot in a variant whose reaction and ban never act, so that the games are the unmodded ones. */
    private static <C, S, A, E> Recording<S, A, E> inVariant(
            Game<C, S, A, E> game, Class<? extends E> kill, int steps) {
        Game<C, S, A, E> variant = game.ruleSet()
                .variant("watchful")
                .on(kill, (state, event, step) -> List.empty())
                .forbid((state, action) -> Option.none())
                .build()
                .game(game.config());
        return Recording.of(variant.rules(), Contender.bot(game), steps);
    }

    /** A different one of {@code cells} places for each index. The factor is a prime that divides no size in use. */
    static int scatter(int index, int cells) {
        return index * 7_919 % cells;
    }

    /** The cells of a map that hold this glyph, in reading order. */
    static Seq<Position> cellsOf(Seq<String> rows, char glyph) {
        return List.range(0, rows.size())
                .flatMap(y -> List.range(0, rows.get(y).length())
                        .filter(x -> rows.get(y).charAt(x) == glyph)
                        .map(x -> new Position(x, y)));
    }
}
