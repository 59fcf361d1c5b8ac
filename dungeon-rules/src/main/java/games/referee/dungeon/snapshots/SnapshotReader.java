package games.referee.dungeon.snapshots;

import games.referee.core.DiceExpression;
import games.referee.core.Require;
import games.referee.dungeon.DungeonConfig;
import games.referee.dungeon.DungeonLevel;
import games.referee.dungeon.DungeonSnapshot;
import games.referee.dungeon.EnemySnapshot;
import games.referee.dungeon.FloorSnapshot;
import games.referee.dungeon.Goal;
import games.referee.dungeon.PlayerConfig;
import games.referee.dungeon.PlayerSnapshot;
import games.referee.dungeon.config.Limits;
import games.referee.dungeon.levels.Cell;
import games.referee.dungeon.levels.CellSet;
import games.referee.dungeon.levels.FloorPlan;
import games.referee.dungeon.levels.Glyphs;
import games.referee.dungeon.levels.Layout;
import games.referee.dungeon.levels.LevelCheck;
import games.referee.dungeon.play.Ending;
import games.referee.dungeon.play.Enemies;
import games.referee.dungeon.play.EnemyState;
import games.referee.dungeon.play.FloorState;
import games.referee.dungeon.play.PlayerState;
import games.referee.dungeon.play.Rulebook;
import games.referee.dungeon.play.World;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;

/** Makes a state from a snapshot, checking every invariant on the way. Paths are those of the snapshot's JSON. */
public final class SnapshotReader {
    private final Rulebook rulebook;
    private final Layout layout;
    private final DungeonSnapshot snapshot;

    /** Those of the levels and those spawned, living or dead. */
    private final int enemyCount;

    private final HashSet<Integer> idsTaken = new HashSet<>();
    private final HashSet<Integer> viewIdsTaken = new HashSet<>();
    private int enemiesUnseen;

    private record Placed(EnemyState enemy, int cell) {}

    private SnapshotReader(Rulebook rulebook, Layout layout, DungeonSnapshot snapshot) {
        this.rulebook = rulebook;
        this.layout = layout;
        this.snapshot = snapshot;
        this.enemyCount = layout.enemyCount() + Require.range("spawned", snapshot.spawned(), 0, Limits.MAX_SPAWNED);
        Require.range("sightings", snapshot.sightings(), 0, enemyCount);
    }

    /** With no fixed layout, the snapshot has its own. */
    public static World read(Rulebook rulebook, Option<Layout> fixed, DungeonSnapshot snapshot) {
        Require.that(
                fixed.isEmpty() || snapshot.levels().isEmpty(),
                "levels",
                "must be empty unless the dungeon is generated");
        return new SnapshotReader(
                        rulebook, fixed.getOrElse(() -> generated(snapshot.levels(), rulebook.config())), snapshot)
                .world();
    }

    private static Layout generated(Seq<DungeonLevel> levels, DungeonConfig config) {
        int floors = config.generator().floors();
        Require.that(levels.size() == floors, "levels", "must have the " + floors + " floors that were generated");
        LevelCheck.require(levels, config);
        return new Layout(levels, config);
    }

    private World world() {
        Vector<FloorPlan> plans = layout.plans();
        Require.atLeast("turn", snapshot.turn(), 0);
        Require.that(
                snapshot.floors().size() == plans.size(),
                "floors",
                "must have one entry for each of the " + plans.size() + " levels");
        int index = Require.range("floor", snapshot.floor(), 1, plans.size()) - 1;
        Vector<GroundReader> grounds = snapshot.floors()
                .toVector()
                .zipWithIndex((floor, i) -> Paths.within("floors[" + i + "]", () -> {
                    Require.that(floor != null, "", "must not be null");
                    return new GroundReader(plans.get(i), floor);
                }));
        PlayerSnapshot at = snapshot.player();
        int cell = Paths.within("player", () -> grounds.get(index).openCell(at.x(), at.y()));
        PlayerState player = Paths.within("player", () -> player(at));
        Vector<FloorState> floors = grounds.zipWithIndex((ground, i) -> Paths.within(
                "floors[" + i + "]",
                () -> new FloorState(
                        enemies(ground, snapshot.floors().get(i), i == index ? cell : Cell.NOWHERE),
                        ground.seen,
                        ground.changes(!layout.isLast(i) && !ground.plan.hasStairsDown()))));
        Require.range("sightings", snapshot.sightings(), 0, enemyCount - enemiesUnseen);
        World.Rest rest = World.Rest.of(layout, floors, index, snapshot.spawned(), ending());
        World world = new World(snapshot.turn(), index, cell, player, floors.get(index), snapshot.sightings(), rest);
        checkEnding(world, grounds.get(index));
        return world;
    }

    private Ending ending() {
        if (snapshot.endedByHost()) {
            return snapshot.won() ? Ending.DECLARED_WON : Ending.DECLARED_LOST;
        }
        return snapshot.won() ? Ending.WON : Ending.NONE;
    }

    private void checkEnding(World world, GroundReader ground) {
        boolean mustKill = rulebook.config().goal() == Goal.KILL;
        boolean isLast = layout.isLast(world.floor());
        boolean isCleared = !layout.hasExit() && mustKill && enemyCount > 0 && world.enemiesLeft() == 0;
        boolean isExplored = !layout.hasExit()
                && !mustKill
                && isLast
                && world.here().changes().unexplored() == 0;
        boolean isAtExit = isLast && ground.groundAt(world.playerCell()) == Glyphs.DOWN;
        if (world.won()) {
            Require.that(world.player().hp() > 0, "won", "must be false when the player is dead");
            Require.that(
                    isCleared || isExplored || isAtExit || snapshot.endedByHost(),
                    "won",
                    "must be false until the dungeon is left or its goal is met");
        } else {
            Require.that(!isCleared, "won", "must be true when the last enemy of a dungeon with no exit is dead");
        }
    }

    private PlayerState player(PlayerSnapshot player) {
        PlayerConfig config = rulebook.config().player();
        return new PlayerState(
                Require.range("hp", player.hp(), 0, config.hp()),
                Require.range("gold", player.gold(), 0, Limits.MAX_GOLD),
                Require.range("keys", player.keys(), 0, Limits.MAX_AMOUNT),
                improved("attackBonus", config.attackExpression(), player.attackBonus()),
                improved("defenceBonus", config.defenceExpression(), player.defenceBonus()));
    }

    private static DiceExpression improved(String path, DiceExpression dice, int bonus) {
        return dice.plus(Require.range(path, bonus, 0, PlayerState.roomFor(dice)));
    }

    private Enemies enemies(GroundReader ground, FloorSnapshot floor, int player) {
        Require.that(floor.enemies().size() <= DungeonLevel.MAX_ENEMIES, "enemies", "must be at most 100,000");
        ArrayList<Placed> living = new ArrayList<>();
        CellSet.Editor occupied = CellSet.EMPTY.with(player).edit();
        Paths.each("enemies", floor.enemies(), enemy -> {
            char glyph = glyphOf(enemy, ground.plan.enemies());
            Require.that(idsTaken.add(enemy.id()), "id", "is given twice");
            int cell = ground.openCell(enemy.x(), enemy.y());
            Require.that(!occupied.contains(cell), "", "shares its cell with another creature");
            occupied.add(cell);
            int hp = Require.range(
                    "hp", enemy.hp(), 1, rulebook.breed(glyph).kind().hp());
            int seenAs = enemy.seenAs().map(this::claimViewId).getOrElse(0);
            living.add(new Placed(new EnemyState(enemy.id(), glyph, hp, seenAs), cell));
            enemiesUnseen += seenAs == 0 ? 1 : 0;
        });
        living.sort(Comparator.comparingInt(each -> each.enemy.id()));
        int[] cells = new int[living.size()];
        EnemyState[] roster = new EnemyState[cells.length];
        for (int slot = 0; slot < cells.length; slot++) {
            cells[slot] = living.get(slot).cell;
            roster[slot] = living.get(slot).enemy;
        }
        return Enemies.living(cells, roster);
    }

    private char glyphOf(EnemySnapshot enemy, Seq<FloorPlan.Placement> placed) {
        if (enemy.kind().isDefined()) {
            Require.that(snapshot.spawned() > 0, "kind", "is only for spawned enemies, and spawned is 0");
            Require.range("id", enemy.id(), layout.enemyCount() + 1, enemyCount);
            return GroundReader.kind(enemy.kind().get(), rulebook.config().enemyKinds())
                    .glyph()
                    .charAt(0);
        }
        Require.that(!placed.isEmpty(), "", "is on a floor whose level has no enemies");
        int firstId = placed.head().id();
        return placed.get(Require.range("id", enemy.id(), firstId, firstId + placed.size() - 1) - firstId)
                .glyph();
    }

    private int claimViewId(Integer id) {
        Require.that(id != null, "seenAs", "must not be null");
        Require.that(
                viewIdsTaken.add(Require.range("seenAs", id, 1, snapshot.sightings())), "seenAs", "is given twice");
        return id;
    }
}
