package games.referee.benchmarks;

/** The recordings that {@link StepBenchmark} plays back. */
public enum Scene {
    PIG_GAMES,
    GALAXY_GAMES,
    DUNGEON_GAMES,
    ZOMBICIDE_GAMES,
    TANK_GAMES,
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

    /** A different one of {@code cells} places for each index. The factor is a prime that divides no size in use. */
    static int scatter(int index, int cells) {
        return index * 7_919 % cells;
    }
}
