package games.referee.galaxy;

import io.vavr.control.Option;

/** The places that a ship can jump to. */
public enum Galaxy {
    /** Has the shipyard, and no enemy. */
    HOME,
    /** Has patrol spaceships. */
    ANDROMEDA,
    /** Has patrol spaceships. */
    SPIRAL,
    /** Has patrol spaceships. */
    PEGASUS,
    /** Has battle spaceships. */
    SHIAR,
    /** Has battle spaceships. */
    XENO,
    /** Has the Executor. */
    ISOP;

    /** The kind of ship that every visit meets; none at home. */
    public Option<EnemyKind> enemyKind() {
        return switch (this) {
            case HOME -> Option.none();
            case ANDROMEDA, SPIRAL, PEGASUS -> Option.some(EnemyKind.PATROL);
            case SHIAR, XENO -> Option.some(EnemyKind.BATTLE);
            case ISOP -> Option.some(EnemyKind.EXECUTOR);
        };
    }
}
