package games.referee.dungeon.play;

import games.referee.core.Step;
import games.referee.core.grid.Position;
import games.referee.dungeon.DungeonAction;
import games.referee.dungeon.DungeonEvent;
import games.referee.dungeon.EnemyKind;
import games.referee.dungeon.FloorMap;
import games.referee.dungeon.levels.Cell;
import games.referee.dungeon.levels.Flood;
import games.referee.dungeon.levels.Palette;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;

/** What the host's actions do, once {@link HostCheck} has passed them: between turns, or within one for an effect. */
public final class HostActions {
    /** What the player dies of, when it is nothing in the dungeon. */
    private static final String MISHAP = "mishap";

    private HostActions() {}

    public static World take(Rulebook rulebook, World world, DungeonAction action, Step<DungeonEvent> step) {
        Draft draft = new Draft(rulebook, world);
        carryOut(draft, action, MISHAP, step);
        return Turn.finish(draft, step);
    }

    static void carryOut(Draft draft, DungeonAction action, String cause, Step<DungeonEvent> step) {
        Palette palette = draft.here.plan.palette();
        if (action instanceof DungeonAction.Spawn a) {
            spawn(draft, a, step);
        } else if (action instanceof DungeonAction.Remove a) {
            remove(draft, a.x(), a.y(), step);
        } else if (action instanceof DungeonAction.Damage a) {
            damage(draft, a, cause, step);
        } else if (action instanceof DungeonAction.Heal a) {
            heal(draft, a, step);
        } else if (action instanceof DungeonAction.Place a) {
            draft.here.changes = draft.here.changes.withItem(
                    Cell.of(a.x(), a.y()), palette.items().get(a.item()).get().code());
            step.emit(new DungeonEvent.ItemPlaced(a.item(), a.x(), a.y()));
        } else if (action instanceof DungeonAction.Give a) {
            Items.use(draft, palette.items().get(a.item()).get().code(), step);
        } else if (action instanceof DungeonAction.SetCell a) {
            Tiles.change(
                    draft,
                    Cell.of(a.x(), a.y()),
                    palette.cells().get(a.kind()).get().code(),
                    step);
        } else if (action instanceof DungeonAction.Teleport a) {
            teleport(draft, a, step);
        } else if (action instanceof DungeonAction.End a) {
            draft.end(a.won() ? Ending.DECLARED_WON : Ending.DECLARED_LOST, step);
        }
    }

    private static void spawn(Draft draft, DungeonAction.Spawn spawn, Step<DungeonEvent> step) {
        EnemyKind kind = draft.rulebook.config().enemyKinds().get(spawn.kind()).get();
        draft.rest = draft.rest.withOneSpawned();
        int id = draft.rest.layout().enemyCount() + draft.rest.spawned();
        draft.here.add(new EnemyState(id, kind.glyph().charAt(0), kind.hp(), 0), Cell.of(spawn.x(), spawn.y()));
        step.emit(new DungeonEvent.EnemySpawned(id, spawn.kind(), draft.floor + 1, spawn.x(), spawn.y(), kind.hp()));
    }

    private static void remove(Draft draft, int x, int y, Step<DungeonEvent> step) {
        int cell = Cell.of(x, y);
        int slot = draft.here.enemyAt(cell);
        if (slot == FloorDraft.NOBODY) {
            step.emit(new DungeonEvent.ItemRemoved(draft.here.nameOf(draft.here.itemAt(cell)), x, y));
            draft.here.changes = draft.here.changes.withoutItem(cell);
        } else {
            EnemyState enemy = draft.here.enemy(slot);
            step.emit(new DungeonEvent.EnemyRemoved(
                    enemy.id(), draft.breedOf(slot).name(), x, y));
            draft.here.replace(slot, enemy.withHp(0));
            Goals.enemyGone(draft, step);
        }
    }

    private static void damage(Draft draft, DungeonAction.Damage damage, String cause, Step<DungeonEvent> step) {
        Situation victim = new Situation(draft, draft.creatureAt(Cell.of(damage.x(), damage.y())));
        int hpLeft = Math.max(0, victim.hp() - damage.amount());
        if (victim.isPlayer()) {
            step.emit(new DungeonEvent.PlayerDamaged(damage.amount(), hpLeft));
            Combat.leavePlayer(draft, hpLeft, cause, step);
        } else {
            step.emit(new DungeonEvent.EnemyDamaged(
                    victim.id(), victim.kind(), damage.x(), damage.y(), damage.amount(), hpLeft));
            Combat.leaveEnemy(draft, victim.slot(), hpLeft, step);
        }
    }

    private static void heal(Draft draft, DungeonAction.Heal heal, Step<DungeonEvent> step) {
        Situation patient = new Situation(draft, draft.creatureAt(Cell.of(heal.x(), heal.y())));
        int gain = Math.min(heal.amount(), patient.maxHp() - patient.hp());
        int hp = patient.hp() + gain;
        if (patient.isPlayer()) {
            draft.player = draft.player.withHp(hp);
            step.emit(new DungeonEvent.PlayerHealed(gain, hp));
        } else {
            draft.here.replace(patient.slot(), draft.here.enemy(patient.slot()).withHp(hp));
            step.emit(new DungeonEvent.EnemyHealed(patient.id(), patient.kind(), heal.x(), heal.y(), gain, hp));
        }
    }

    private static void teleport(Draft draft, DungeonAction.Teleport to, Step<DungeonEvent> step) {
        int slot = to.from()
                .map(from -> draft.creatureAt(Cell.of(from.x(), from.y())))
                .getOrElse(Draft.PLAYER);
        if (slot == Draft.PLAYER) {
            draft.placePlayer(Cell.of(to.x(), to.y()));
            step.emit(new DungeonEvent.PlayerTeleported(to.x(), to.y()));
        } else {
            draft.here.teleport(slot, Cell.of(to.x(), to.y()));
            step.emit(new DungeonEvent.EnemyTeleported(
                    draft.here.enemy(slot).id(), draft.breedOf(slot).name(), to.x(), to.y()));
        }
    }

    /** Some of each kind, for completion. They are all beside the player, so they tell nothing that is out of sight. */
    public static Seq<DungeonAction> examples(Rulebook rulebook, World world) {
        FloorMap map = Survey.of(world);
        Position player = map.player();
        List<Position> around = Flood.DIRECTIONS.map(player::step);
        Position free = around.find(map::isFree).getOrElse(player);
        Palette palette = world.plan().palette();
        return Vector.<DungeonAction>empty()
                .appendAll(rulebook.config()
                        .enemyKinds()
                        .keysIterator()
                        .map(kind -> new DungeonAction.Spawn(kind, free.x(), free.y())))
                .appendAll(around.map(cell -> new DungeonAction.Remove(cell.x(), cell.y())))
                .appendAll(around.prepend(player).map(cell -> new DungeonAction.Damage(cell.x(), cell.y(), 1)))
                .append(new DungeonAction.Heal(player.x(), player.y(), 1))
                .appendAll(
                        palette.items().keysIterator().map(item -> new DungeonAction.Place(item, free.x(), free.y())))
                .appendAll(palette.items().keysIterator().map(DungeonAction.Give::new))
                .appendAll(
                        palette.cells().keysIterator().map(kind -> new DungeonAction.SetCell(free.x(), free.y(), kind)))
                .append(new DungeonAction.Teleport(free.x(), free.y()))
                .append(new DungeonAction.End(true))
                .append(new DungeonAction.End(false));
    }
}
