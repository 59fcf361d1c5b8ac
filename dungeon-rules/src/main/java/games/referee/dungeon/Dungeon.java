package games.referee.dungeon;

/** A config, with the tables that play needs worked out once. Floors count from 0 here, and from 1 for hosts. */
final class Dungeon {
    private final DungeonConfig config;
    private final FloorPlan[] plans;
    private final Vision vision;
    private final int enemyCount;

    Dungeon(DungeonConfig config) {
        this.config = config;
        this.plans = new FloorPlan[config.levels().size()];
        this.vision = new Vision(config.sightRadius());
        int enemies = 0;
        for (int floor = 0; floor < plans.length; floor++) {
            plans[floor] = new FloorPlan(config.levels().get(floor), config, enemies + 1);
            enemies += plans[floor].enemyCount();
        }
        this.enemyCount = enemies;
    }

    DungeonConfig config() {
        return config;
    }

    Vision vision() {
        return vision;
    }

    FloorPlan plan(int floor) {
        return plans[floor];
    }

    int floorCount() {
        return plans.length;
    }

    boolean isLast(int floor) {
        return floor == plans.length - 1;
    }

    /** Whether the game is won by leaving. If not, it is won by killing every enemy. */
    boolean hasExit() {
        return plans[plans.length - 1].firstDown() != Cell.NOWHERE;
    }

    int enemyCount() {
        return enemyCount;
    }
}
