package games.referee.dungeon.views;

import games.referee.dungeon.DungeonEvent;
import games.referee.dungeon.LevelElement;
import games.referee.dungeon.levels.Cell;
import games.referee.dungeon.play.EnemyState;
import games.referee.dungeon.play.Field;
import games.referee.dungeon.play.Rulebook;
import games.referee.dungeon.play.World;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.collection.SortedMap;
import io.vavr.collection.TreeMap;
import io.vavr.control.Option;
import java.util.ArrayList;

/**
 * Retells a step as the player saw it. Sight is judged before and after the step, as views are, so these events take
 * the enemies of one view exactly to those of the next.
 */
public final class PlayerEvents {
    private final World before;
    private final World after;
    private final Field fieldBefore;
    private final Field fieldAfter;
    private final ViewIds ids;
    private final ArrayList<DungeonEvent> told = new ArrayList<>();

    /** The floor on which the events are taking place. */
    private int floor;

    /** The enemies that the player has been told are in sight, and where, by the player's id. */
    private SortedMap<Integer, DungeonEvent.EnemyAppeared> shown;

    /** The HP of those that the host has spawned, hurt or healed so far, by the rules' id. */
    private SortedMap<Integer, Integer> hps = TreeMap.empty();

    private PlayerEvents(Rulebook rulebook, World before, World after) {
        this.before = before;
        this.after = after;
        this.fieldBefore = rulebook.fieldIn(before);
        this.fieldAfter = rulebook.fieldIn(after);
        this.ids = new ViewIds(before, after);
        this.floor = before.floor();
        this.shown = inSight(rulebook, before, fieldBefore);
    }

    public static Seq<DungeonEvent> of(Rulebook rulebook, World before, Seq<DungeonEvent> events, World after) {
        PlayerEvents retelling = new PlayerEvents(rulebook, before, after);
        events.forEach(retelling::retell);
        SortedMap<Integer, DungeonEvent.EnemyAppeared> now = inSight(rulebook, after, retelling.fieldAfter);
        retelling.vanishAllBut(now);
        now.values().forEach(retelling::appear);
        return List.ofAll(retelling.told);
    }

    private static SortedMap<Integer, DungeonEvent.EnemyAppeared> inSight(Rulebook rulebook, World world, Field field) {
        return Elements.enemiesInSight(rulebook, world, field)
                .toSortedMap(
                        LevelElement.Enemy::id,
                        enemy -> new DungeonEvent.EnemyAppeared(
                                enemy.id(), enemy.kind(), enemy.x(), enemy.y(), enemy.hp()));
    }

    private void retell(DungeonEvent event) {
        if (event instanceof DungeonEvent.EnemyMoved e) {
            follow(e);
        } else if (event instanceof DungeonEvent.PlayerAttacked e) {
            told.add(new DungeonEvent.PlayerAttacked(ids.of(e.id()), e.kind(), e.x(), e.y(), e.blow()));
        } else if (event instanceof DungeonEvent.EnemyAttacked e) {
            int id = ids.ofAttacker(e.id());
            int hp = hps.get(e.id())
                    .orElse(() -> ViewIds.find(before.here().enemies(), e.id()).map(EnemyState::hp))
                    .getOrElse(0);
            appear(new DungeonEvent.EnemyAppeared(id, e.kind(), e.x(), e.y(), hp));
            told.add(new DungeonEvent.EnemyAttacked(id, e.kind(), e.x(), e.y(), e.blow()));
        } else if (event instanceof DungeonEvent.EnemyKilled e) {
            watched(e.id(), e.x(), e.y()).forEach(id -> {
                shown = shown.remove(id);
                told.add(new DungeonEvent.EnemyKilled(id, e.kind(), e.x(), e.y()));
            });
        } else if (event instanceof DungeonEvent.StairsTaken e) {
            vanishAllBut(TreeMap.empty());
            floor = e.floor() - 1;
            told.add(event);
        } else if (event instanceof DungeonEvent.GameStarted) {
            shown = TreeMap.empty();
            told.add(event);
        } else {
            retellHosts(event);
        }
    }

    private void retellHosts(DungeonEvent event) {
        if (event instanceof DungeonEvent.EnemySpawned e) {
            hps = e.id() > after.layout().enemyCount() ? hps.put(e.id(), e.hp()) : hps;
        } else if (event instanceof DungeonEvent.EnemyDamaged e) {
            hps = hps.put(e.id(), e.hpLeft());
            watched(e.id(), e.x(), e.y())
                    .forEach(id -> told.add(
                            new DungeonEvent.EnemyDamaged(id, e.kind(), e.x(), e.y(), e.damage(), e.hpLeft())));
        } else if (event instanceof DungeonEvent.EnemyHealed e) {
            hps = hps.put(e.id(), e.hp());
            watched(e.id(), e.x(), e.y())
                    .forEach(
                            id -> told.add(new DungeonEvent.EnemyHealed(id, e.kind(), e.x(), e.y(), e.gain(), e.hp())));
        } else if (event instanceof DungeonEvent.EnemyTeleported e) {
            shown.get(ids.of(e.id())).forEach(this::vanish);
        } else if (event instanceof DungeonEvent.EnemyRemoved e) {
            shown.get(ids.of(e.id())).forEach(this::vanish);
        } else if (isWitnessed(event)) {
            told.add(event);
        }
    }

    /** Of an event that names no enemy. */
    private boolean isWitnessed(DungeonEvent event) {
        if (event instanceof DungeonEvent.CellEntered e) {
            return e.byPlayer() || sees(e.x(), e.y());
        } else if (event instanceof DungeonEvent.CellChanged e) {
            return sees(e.x(), e.y());
        } else if (event instanceof DungeonEvent.ItemPlaced e) {
            return sees(e.x(), e.y());
        }
        return !(event instanceof DungeonEvent.ItemRemoved e) || sees(e.x(), e.y());
    }

    private void follow(DungeonEvent.EnemyMoved move) {
        if (sees(move.x(), move.y())) {
            shown.get(ids.of(move.id())).forEach(enemy -> {
                shown = shown.put(
                        enemy.id(),
                        new DungeonEvent.EnemyAppeared(enemy.id(), enemy.kind(), move.x(), move.y(), enemy.hp()));
                told.add(new DungeonEvent.EnemyMoved(enemy.id(), move.direction(), move.x(), move.y()));
            });
        }
    }

    private boolean sees(int x, int y) {
        return floor == after.floor()
                ? fieldAfter.sees(Cell.of(x, y))
                : floor == before.floor() && fieldBefore.sees(Cell.of(x, y));
    }

    /** The player's id for an enemy, if the player has it in sight at that cell. */
    private Option<Integer> watched(int id, int x, int y) {
        boolean isLit = sees(x, y) || (floor == before.floor() && fieldBefore.sees(Cell.of(x, y)));
        return shown.get(ids.of(id))
                .filter(enemy -> isLit && enemy.x() == x && enemy.y() == y)
                .map(DungeonEvent.EnemyAppeared::id);
    }

    /** One that is shown somewhere else has moved unseen, and vanishes from there first. */
    private void appear(DungeonEvent.EnemyAppeared enemy) {
        shown.get(enemy.id())
                .filter(old -> old.x() != enemy.x() || old.y() != enemy.y())
                .forEach(this::vanish);
        if (!shown.containsKey(enemy.id())) {
            shown = shown.put(enemy.id(), enemy);
            told.add(enemy);
        }
    }

    private void vanishAllBut(SortedMap<Integer, DungeonEvent.EnemyAppeared> staying) {
        shown.values().filter(enemy -> !staying.containsKey(enemy.id())).forEach(this::vanish);
    }

    private void vanish(DungeonEvent.EnemyAppeared enemy) {
        shown = shown.remove(enemy.id());
        told.add(new DungeonEvent.EnemyVanished(enemy.id(), enemy.kind(), enemy.x(), enemy.y()));
    }
}
