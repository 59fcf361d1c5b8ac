package games.referee.dungeon;

import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.collection.SortedMap;
import io.vavr.collection.TreeMap;
import java.util.ArrayList;

/**
 * Retells a turn as the player saw it. Sight is judged before and after the turn, as views are, so these events take
 * the enemies of one view exactly to those of the next.
 */
final class PlayerEvents {
    private final Dungeon dungeon;
    private final DungeonState after;
    private final FloorPlan plan;
    private final ArrayList<DungeonEvent> told = new ArrayList<>();

    /** The enemies that the player has been told are in sight, as they were then, by id. */
    private SortedMap<Integer, LevelElement.Enemy> shown;

    private PlayerEvents(Dungeon dungeon, DungeonState before, DungeonState after) {
        this.dungeon = dungeon;
        this.after = after;
        this.plan = dungeon.plan(after.floorIndex);
        this.shown = inSight(dungeon, before);
    }

    static Seq<DungeonEvent> of(Dungeon dungeon, DungeonState before, Seq<DungeonEvent> events, DungeonState after) {
        PlayerEvents retelling = new PlayerEvents(dungeon, before, after);
        events.forEach(event -> retelling.retell(event, before));
        SortedMap<Integer, LevelElement.Enemy> now = inSight(dungeon, after);
        retelling.vanishAllBut(now);
        now.values().forEach(retelling::appear);
        return List.ofAll(retelling.told);
    }

    private static SortedMap<Integer, LevelElement.Enemy> inSight(Dungeon dungeon, DungeonState state) {
        return PlayerView.enemiesInSight(dungeon, state).toSortedMap(LevelElement.Enemy::id, enemy -> enemy);
    }

    private void retell(DungeonEvent event, DungeonState before) {
        if (event instanceof DungeonEvent.EnemyMoved e) {
            if (dungeon.vision().sees(after.cell, Cell.of(e.x(), e.y())) && shown.containsKey(seenAs(e.id()))) {
                told.add(new DungeonEvent.EnemyMoved(seenAs(e.id()), e.direction(), e.x(), e.y()));
            }
        } else if (event instanceof DungeonEvent.PlayerAttacked e) {
            told.add(new DungeonEvent.PlayerAttacked(seenAs(e.id()), e.kind(), e.x(), e.y(), e.blow()));
        } else if (event instanceof DungeonEvent.EnemyAttacked e) {
            appear(Elements.enemy(plan, before.here, plan.slotOf(e.id()), seenAs(e.id())));
            told.add(new DungeonEvent.EnemyAttacked(seenAs(e.id()), e.kind(), e.x(), e.y(), e.blow()));
        } else if (event instanceof DungeonEvent.EnemyKilled e) {
            shown = shown.remove(seenAs(e.id()));
            told.add(new DungeonEvent.EnemyKilled(seenAs(e.id()), e.kind(), e.x(), e.y()));
        } else if (event instanceof DungeonEvent.StairsTaken) {
            vanishAllBut(TreeMap.empty());
            told.add(event);
        } else if (event instanceof DungeonEvent.GameStarted) {
            shown = TreeMap.empty();
            told.add(event);
        } else if (!(event instanceof DungeonEvent.EnemySpawned)) {
            told.add(event);
        }
    }

    private int seenAs(int id) {
        return after.here.seenAs[plan.slotOf(id)];
    }

    private void appear(LevelElement.Enemy enemy) {
        if (!shown.containsKey(enemy.id())) {
            shown = shown.put(enemy.id(), enemy);
            told.add(new DungeonEvent.EnemyAppeared(enemy.id(), enemy.kind(), enemy.x(), enemy.y(), enemy.hp()));
        }
    }

    private void vanishAllBut(SortedMap<Integer, LevelElement.Enemy> staying) {
        for (LevelElement.Enemy enemy : shown.values()) {
            if (!staying.containsKey(enemy.id())) {
                shown = shown.remove(enemy.id());
                told.add(new DungeonEvent.EnemyVanished(enemy.id(), enemy.kind(), enemy.x(), enemy.y()));
            }
        }
    }
}
