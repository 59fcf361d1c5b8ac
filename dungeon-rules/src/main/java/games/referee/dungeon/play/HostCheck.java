package games.referee.dungeon.play;

import games.referee.core.Rejection;
import games.referee.dungeon.DungeonAction;
import games.referee.dungeon.DungeonLevel;
import games.referee.dungeon.DungeonRejection;
import games.referee.dungeon.config.Limits;
import games.referee.dungeon.levels.Cell;
import games.referee.dungeon.levels.Palette;
import io.vavr.collection.SortedMap;
import io.vavr.control.Option;

/** Why a host action cannot be taken. A mistake is looked for first, so that no passing reason hides it from a mod's author. */
public final class HostCheck {
    private final Draft draft;
    private final FloorDraft floor;

    private HostCheck(Draft draft) {
        this.draft = draft;
        this.floor = draft.here;
    }

    public static Option<Rejection> check(Rulebook rulebook, World world, DungeonAction action) {
        return check(new Draft(rulebook, world), action);
    }

    static Option<Rejection> check(Draft draft, DungeonAction action) {
        return draft.isOver() ? Option.some(new DungeonRejection.GameOver()) : new HostCheck(draft).of(action);
    }

    private Option<Rejection> of(DungeonAction action) {
        Palette palette = floor.plan.palette();
        if (action instanceof DungeonAction.Spawn a) {
            return known(a.kind(), draft.rulebook.config().enemyKinds())
                    .orElse(() -> free(a.x(), a.y()))
                    .orElse(this::room);
        } else if (action instanceof DungeonAction.Remove a) {
            return onMap(a.x(), a.y()).orElse(() -> removable(a.x(), a.y()));
        } else if (action instanceof DungeonAction.Damage a) {
            return positive(a.amount()).orElse(() -> creature(a.x(), a.y()));
        } else if (action instanceof DungeonAction.Heal a) {
            return positive(a.amount()).orElse(() -> creature(a.x(), a.y()));
        } else if (action instanceof DungeonAction.Place a) {
            return known(a.item(), palette.items())
                    .orElse(() -> open(a.x(), a.y()))
                    .orElse(() -> noItem(a.x(), a.y()));
        } else if (action instanceof DungeonAction.Give a) {
            return known(a.item(), palette.items());
        } else if (action instanceof DungeonAction.SetCell a) {
            return known(a.kind(), palette.cells())
                    .orElse(() -> onMap(a.x(), a.y()))
                    .orElse(() -> palette.cells().get(a.kind()).get().solid()
                            ? noCreature(a.x(), a.y()).orElse(() -> noItem(a.x(), a.y()))
                            : Option.none());
        } else if (action instanceof DungeonAction.Teleport a) {
            return a.from().flatMap(from -> creature(from.x(), from.y())).orElse(() -> free(a.x(), a.y()));
        }
        return Option.none();
    }

    private static Option<Rejection> known(String kind, SortedMap<String, ?> kinds) {
        return Option.when(
                !kinds.containsKey(kind),
                () -> new DungeonRejection.UnknownKind(kind, kinds.keySet().toList()));
    }

    private static Option<Rejection> positive(int amount) {
        return Option.when(amount < 1, () -> new DungeonRejection.BadAmount(amount));
    }

    private Option<Rejection> room() {
        return Option.when(
                floor.living() == DungeonLevel.MAX_ENEMIES || draft.rest.spawned() == Limits.MAX_SPAWNED,
                DungeonRejection.TooManyEnemies::new);
    }

    private Option<Rejection> onMap(int x, int y) {
        return Option.when(
                !floor.plan.has(x, y),
                () -> new DungeonRejection.OffMap(x, y, floor.plan.width(), floor.plan.height()));
    }

    private Option<Rejection> open(int x, int y) {
        int cell = Cell.of(x, y);
        return onMap(x, y)
                .orElse(() -> Option.when(
                        !floor.isOpen(cell),
                        () -> new DungeonRejection.CellBlocked(x, y, floor.nameOf(floor.groundAt(cell)))));
    }

    private Option<Rejection> free(int x, int y) {
        return open(x, y).orElse(() -> noCreature(x, y));
    }

    private Option<Rejection> noCreature(int x, int y) {
        int slot = draft.creatureAt(Cell.of(x, y));
        return Option.when(
                slot != FloorDraft.NOBODY,
                () -> new DungeonRejection.CellTaken(x, y, new Situation(draft, slot).kind()));
    }

    private Option<Rejection> noItem(int x, int y) {
        char item = floor.itemAt(Cell.of(x, y));
        return Option.when(item != Palette.NO_ITEM, () -> new DungeonRejection.CellTaken(x, y, floor.nameOf(item)));
    }

    private Option<Rejection> creature(int x, int y) {
        return onMap(x, y)
                .orElse(() -> Option.when(
                        draft.creatureAt(Cell.of(x, y)) == FloorDraft.NOBODY,
                        () -> new DungeonRejection.NothingThere(x, y, "creature")));
    }

    private Option<Rejection> removable(int x, int y) {
        int cell = Cell.of(x, y);
        return Option.when(
                floor.enemyAt(cell) == FloorDraft.NOBODY && floor.itemAt(cell) == Palette.NO_ITEM,
                () -> new DungeonRejection.NothingThere(x, y, "enemy or item"));
    }
}
