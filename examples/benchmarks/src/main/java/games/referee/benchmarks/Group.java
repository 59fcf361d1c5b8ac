package games.referee.benchmarks;

import games.referee.core.Text;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.util.Locale;

/** The figures, in the groups that can be asked for. */
enum Group {
    HEADLINE,
    ALLOCATION,
    SIZE,
    AGE,
    MODS,
    THREADS,
    GAMES,
    SAVES;

    Seq<Figure> figures() {
        return switch (this) {
            case HEADLINE -> headline();
            case ALLOCATION -> allocation();
            case SIZE -> size();
            case AGE -> age();
            case MODS -> mods();
            case THREADS ->
                List.of(Figure.ratio(
                                "twoThreadsOverOne",
                                "Simulation: speed on two threads ÷ one",
                                Case.simulation(1),
                                Case.simulation(2))
                        .atLeast(1.7));
            case GAMES -> List.of(Contender.values()).flatMap(Group::game);
            case SAVES -> List.of(Contender.values()).flatMap(Group::saves);
        };
    }

    private static Seq<Figure> headline() {
        Case pigFloor = Case.live("pigFloor");
        Case galaxyFloor = Case.live("galaxyFloor");
        Case dungeonFloor = Case.dungeonFloor();
        Scene cellars = Scene.DUNGEON_CELLARS;
        return List.of(
                Figure.ratio("pigOverFloor", "Pig step ÷ its floor", Case.live("pig"), pigFloor),
                Figure.ratio("galaxyOverFloor", "Galaxy attack ÷ its floor", Case.live("galaxy"), galaxyFloor),
                Figure.ratio("dungeonOverFloor", "Dungeon turn ÷ its floor", Case.step(cellars), dungeonFloor)
                        .atMost(5),
                bytes("tankBytesPerTick", "Tank tick with 6 enemies, bytes", Scene.TANK_6_ENEMIES)
                        .atMost(1_500),
                bytes("zombicideBytesPerAttack", "Zombicide attack with 4 survivors, bytes", Scene.ZOMBICIDE_ATTACKS),
                playout("pig", Case.live("pigPlayout"), pigFloor).atMost(2),
                playout("galaxy", Case.live("galaxyPlayout"), galaxyFloor).atMost(4),
                playout("dungeon", Case.playoutStep(cellars), dungeonFloor).atMost(3),
                Figure.ratio(
                                "mergedOverUnmerged",
                                "Odds against a rat: merged ÷ unmerged",
                                Case.exact("mergedOdds"),
                                Case.exact("unmergedOdds"))
                        .atMost(0.005),
                Figure.time("keepHighestMillis", "The distribution of 100d6kh50, ms", Case.exact("keepHighest"), 1e6)
                        .atMost(30),
                Figure.time(
                                "diceBattleMillis",
                                "Solving a dice battle of 100 a side, ms",
                                Case.exact("diceBattle"),
                                1e6)
                        .atMost(100),
                Figure.time("rollbackOverFrame", "Rolling back 8 tank frames ÷ 1/60 s", Case.rollback(), 1e9 / 60)
                        .atMost(0.01));
    }

    private static Figure playout(String id, Case step, Case floor) {
        return Figure.ratio(id + "PlayoutOverFloor", id + ": a playout's step ÷ its floor", step, floor);
    }

    private static Seq<Figure> mods() {
        Seq<Figure> cells = List.of("dungeon", "tank")
                .map(id -> Figure.ratio(
                                id + "ChangedCellAreaRatio",
                                id + ": changing cells, 100 times the area",
                                Case.changedCell(id, 10),
                                Case.changedCell(id, 1))
                        .atMost(1.5));
        return cells.appendAll(List.of(Contender.values()).remove(Contender.PIG).map(contender -> {
            String id = Text.nameOf(contender);
            Scene variant = Scene.valueOf(contender.name() + "_VARIANT");
            return growth(id + "VariantRatio", id + ": in a variant ÷ unmodded", variant, gamesOf(contender));
        }));
    }

    /** Each unmodded game against another build of it. */
    static Seq<Figure> against(String classPath) {
        return List.of(Contender.values())
                .map(contender -> against(classPath, Text.nameOf(contender), Case.step(gamesOf(contender))))
                .append(against(classPath, "zombicideWithMenu", Case.menuAndStep(Scene.ZOMBICIDE_GAMES)));
    }

    private static Figure against(String classPath, String id, Case step) {
        return Figure.of(
                        id + "OverOtherBuild",
                        id + ": a step ÷ the other build's",
                        meter -> meter.against(classPath, step))
                .atMost(1.05);
    }

    private static Scene gamesOf(Contender contender) {
        return Scene.valueOf(contender.name() + "_GAMES");
    }

    private static Seq<Figure> allocation() {
        return List.of(
                Figure.ratio(
                        "allocationOverPigFloor",
                        "Allocating 144 bytes ÷ Pig's floor",
                        Case.live("allocation"),
                        Case.live("pigFloor")),
                Figure.of(
                        "zombicideBytesWithMenu",
                        "Zombicide attack, all actions read, bytes",
                        meter -> meter.bytes(Case.menuAndStep(Scene.ZOMBICIDE_ATTACKS))));
    }

    private static Seq<Figure> size() {
        return List.of(
                growth(
                                "dungeonAreaRatio",
                                "Dungeon: 100 times the area",
                                Scene.DUNGEON_CELLARS_100X_AREA,
                                Scene.DUNGEON_CELLARS)
                        .atMost(1.5),
                growth(
                                "tankAreaRatio",
                                "Tank: 100 times the area",
                                Scene.TANK_6_ENEMIES_100X_AREA,
                                Scene.TANK_6_ENEMIES)
                        .atMost(1.5),
                growth(
                                "dungeonEnemiesRatio",
                                "Dungeon: 2,000 enemies ÷ 200",
                                Scene.DUNGEON_2000_RATS,
                                Scene.DUNGEON_200_RATS)
                        .atMost(13),
                growth("tankEnemiesRatio", "Tank: 200 enemies ÷ 20", Scene.TANK_200_ENEMIES, Scene.TANK_20_ENEMIES)
                        .atMost(13));
    }

    private static Seq<Figure> age() {
        return List.of(
                growth(
                                "dungeonLateRatio",
                                "Dungeon: after 100,000 turns",
                                Scene.DUNGEON_20_RATS_LATE,
                                Scene.DUNGEON_20_RATS)
                        .atMost(1.5),
                growth("tankLateRatio", "Tank: after 100,000 ticks", Scene.TANK_20_ENEMIES_LATE, Scene.TANK_20_ENEMIES)
                        .atMost(1.5),
                growth(
                                "zombicideLateRatio",
                                "Zombicide: after 100,000 history entries",
                                Scene.ZOMBICIDE_ATTACKS_LATE,
                                Scene.ZOMBICIDE_ATTACKS)
                        .atMost(1.5));
    }

    private static Seq<Figure> game(Contender contender) {
        String id = Text.nameOf(contender);
        Scene scene = gamesOf(contender);
        return List.of(
                Figure.of(
                        id + "StepsPerSecond",
                        id + ": steps a second",
                        meter -> Estimate.exactly(1e9).over(meter.nanos(Case.step(scene)))),
                bytes(id + "BytesPerStep", id + ": bytes a step", scene));
    }

    private static Seq<Figure> saves(Contender contender) {
        String id = Text.nameOf(contender);
        return List.of("Save", "Load", "Fingerprint").map(name -> {
            String method = name.toLowerCase(Locale.ROOT);
            return Figure.time(id + name + "Micros", id + ": " + method + ", µs", Case.save(method, contender), 1e3);
        });
    }

    private static Figure bytes(String key, String label, Scene scene) {
        return Figure.of(key, label, meter -> meter.bytes(Case.step(scene)));
    }

    private static Figure growth(String key, String label, Scene large, Scene small) {
        return Figure.ratio(key, label, Case.step(large), Case.step(small));
    }
}
