package games.referee.tank.levels;

import static games.referee.core.grid.Direction.LEFT;
import static games.referee.core.grid.Direction.RIGHT;

import games.referee.core.level.LevelText;
import games.referee.tank.Background;
import games.referee.tank.EnemyStart;
import games.referee.tank.TankLevel;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;

/** The five levels of the default game, and the field for versus. */
public final class Campaign {
    public static final Seq<TankLevel> LEVELS = Vector.of(
            level(
                    "Allotments",
                    Background.GRASS,
                    """
                    .............
                    .............
                    .OOO.OOO.OOO.
                    .............
                    .OOO.OXO.OOO.
                    .............
                    ...SS...SS...
                    .............
                    .OOO.OOO.OOO.
                    .............
                    ..X..OOO..X..
                    .............
                    .....%.%.....
                    """,
                    EnemyStart.of("standard", 0, 0),
                    EnemyStart.of("standard", 6, 0),
                    EnemyStart.of("standard", 12, 0)),
            level(
                    "Two Fords",
                    Background.DIRT,
                    """
                    .............
                    ..OO.....OO..
                    ..O...X...O..
                    .....OOO.....
                    .X.........X.
                    ...O.....O...
                    SS.SSSSSSS.SS
                    .............
                    .OO..X.X..OO.
                    .O.........O.
                    ....OO.OO....
                    .X..O...O..X.
                    .....%.%.....
                    """,
                    EnemyStart.of("standard", 0, 0),
                    EnemyStart.of("rapid", 4, 0, RIGHT),
                    EnemyStart.of("rapid", 8, 1, LEFT),
                    EnemyStart.of("standard", 12, 0),
                    EnemyStart.of("standard", 6, 4, LEFT)),
            level(
                    "The Quarry",
                    Background.ROCKS,
                    """
                    ......X......
                    .XX.O...O.XX.
                    .X..OO.OO..X.
                    ...O.....O...
                    .OO..XOX..OO.
                    ....OSSSO....
                    X.O..SSS..O.X
                    ....OSSSO....
                    .OO..XOX..OO.
                    ...O.....O...
                    .X..OO.OO..X.
                    .XX.O...O.XX.
                    .....%.%.....
                    """,
                    EnemyStart.of("standard", 0, 0),
                    EnemyStart.of("strong", 5, 0, LEFT),
                    EnemyStart.of("strong", 7, 0, RIGHT),
                    EnemyStart.of("standard", 12, 0),
                    EnemyStart.of("rapid", 1, 5, RIGHT),
                    EnemyStart.of("rapid", 11, 5, LEFT),
                    EnemyStart.of("heavy", 6, 3)),
            level(
                    "Canal Town",
                    Background.GRASS,
                    """
                    ...S.....S...
                    .O.S.OOO.S.O.
                    .O.........O.
                    ...S.X.X.S...
                    S.SS.....SS.S
                    .....OOO.....
                    .OXO.O.O.OXO.
                    .....OOO.....
                    S.SS.....SS.S
                    ...S.X.X.S...
                    .O.........O.
                    .O.S.OOO.S.O.
                    ...S.%.%.S...
                    """,
                    EnemyStart.of("strong", 0, 0),
                    EnemyStart.of("heavy", 4, 0),
                    EnemyStart.of("rapid", 6, 0, LEFT),
                    EnemyStart.of("heavy", 8, 0),
                    EnemyStart.of("strong", 12, 0),
                    EnemyStart.of("rapid", 0, 5, RIGHT),
                    EnemyStart.of("rapid", 12, 5, LEFT),
                    EnemyStart.of("strong", 6, 6),
                    EnemyStart.of("standard", 6, 2)),
            level(
                    "The Keep",
                    Background.ROCKS,
                    """
                    .............
                    ..XOOX.XOOX..
                    ..O.......O..
                    ..O.X...X.O..
                    ..O.......O..
                    ..XOO...OOX..
                    .............
                    .SSSS.O.SSSS.
                    .............
                    ..O..X.X..O..
                    .............
                    .X..OO.OO..X.
                    .....%.%.....
                    """,
                    EnemyStart.of("rapid", 0, 0),
                    EnemyStart.of("strong", 3, 0, LEFT),
                    EnemyStart.of("strong", 9, 0, RIGHT),
                    EnemyStart.of("rapid", 12, 0),
                    EnemyStart.of("heavy", 3, 2, RIGHT),
                    EnemyStart.of("heavy", 9, 2, LEFT),
                    EnemyStart.of("strong", 6, 3),
                    EnemyStart.of("heavy", 5, 4),
                    EnemyStart.of("heavy", 7, 4),
                    EnemyStart.of("strong", 1, 6, RIGHT),
                    EnemyStart.of("strong", 11, 6, LEFT),
                    EnemyStart.of("rapid", 6, 0)));

    /** It is the same when turned half way round. */
    public static final TankLevel DUEL = level("No Man's Land", Background.GRASS, """
            ..%..XBO.....
            .....OOO..FF.
            .OO...X...FF.
            .O..F...O....
            ...FF.O.OO.X.
            SS..........S
            ...XIIIIIX...
            S..........SS
            .X.OO.O.FF...
            ....O...F..O.
            .FF...X...OO.
            .FF..OOO.....
            .....OBX..%..
            """);

    private Campaign() {}

    private static TankLevel level(String name, Background background, String grid, EnemyStart... enemies) {
        return TankLevel.builder()
                .name(name)
                .background(background)
                .grid(LevelText.of(name, grid).lines().map(LevelText.Line::text))
                .enemies(Vector.of(enemies))
                .build();
    }
}
