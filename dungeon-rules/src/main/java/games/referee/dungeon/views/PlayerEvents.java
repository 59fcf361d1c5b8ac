package games.referee.dungeon.views;

import games.referee.dungeon.DungeonEvent;
import games.referee.dungeon.LevelElement;
import games.referee.dungeon.levels.Cell;
import games.referee.dungeon.play.Enemies;
import games.referee.dungeon.play.Rulebook;
import games.referee.dungeon.play.World;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.collection.SortedMap;
import io.vavr.collection.TreeMap;
import io.vavr.collection.Vector;
import java.util.ArrayList;

/**
 * Retells a turn as the player saw it. Sight is judged before and after the turn, as views are, so these events take
 * the enemies of one view exactly to those of the next.
 */
public final class PlayerEvents {
    private final Rulebook rulebook;
    private final World before;
    private final World after;
    private final ArrayList<DungeonEvent> told = new ArrayList<>();

    /** The enemies that the player has been told are in sight, as they were then, by id. */
    private SortedMap<Integer, LevelElement.Enemy> shown;

    /** The rules' ids of those first seen as they attacked. The player numbered them in this order, before any other. */
    private Vector<Integer> ambushers = Vector.empty();

    private PlayerEvents(Rulebook rulebook, World before, World after) {
        this.rulebook = rulebook;
        this.before = before;
        this.after = after;
        this.shown = inSight(before);
    }

    public static Seq<DungeonEvent> of(Rulebook rulebook, World before, Seq<DungeonEvent> events, World after) {
        PlayerEvents retelling = new PlayerEvents(rulebook, before, after);
        events.forEach(retelling::retell);
        SortedMap<Integer, LevelElement.Enemy> now = retelling.inSight(after);
        retelling.vanishAllBut(now);
        now.values().forEach(retelling::appear);
        return List.ofAll(retelling.told);
    }

    private SortedMap<Integer, LevelElement.Enemy> inSight(World world) {
        return Elements.enemiesInSight(rulebook, world).toSortedMap(LevelElement.Enemy::id, enemy -> enemy);
    }

    private void retell(DungeonEvent event) {
        if (event instanceof DungeonEvent.EnemyMoved e) {
            if (rulebook.sight().sees(after.playerCell(), Cell.of(e.x(), e.y())) && shown.containsKey(seenAs(e.id()))) {
                told.add(new DungeonEvent.EnemyMoved(seenAs(e.id()), e.direction(), e.x(), e.y()));
            }
        } else if (event instanceof DungeonEvent.PlayerAttacked e) {
            told.add(new DungeonEvent.PlayerAttacked(seenAs(e.id()), e.kind(), e.x(), e.y(), e.blow()));
        } else if (event instanceof DungeonEvent.EnemyAttacked e) {
            ambushers = seenAs(e.id()) == 0 ? ambushers.append(e.id()) : ambushers;
            Enemies enemies = before.here().enemies();
            appear(Elements.enemy(rulebook, enemies, enemies.slotOf(e.id()), seenAs(e.id())));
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
        Enemies enemies = before.here().enemies();
        int ambush = ambushers.indexOf(id);
        return ambush == -1 ? enemies.get(enemies.slotOf(id)).seenAs() : before.sightings() + 1 + ambush;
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
