package games.referee.dungeon.play;

import games.referee.core.Step;
import games.referee.dungeon.DungeonConfig;
import games.referee.dungeon.DungeonEvent;
import games.referee.dungeon.ItemKind;
import games.referee.dungeon.levels.Cell;
import games.referee.dungeon.levels.Glyphs;
import games.referee.dungeon.levels.Palette;
import io.vavr.control.Option;
import java.util.Objects;

/** Picking things up. Every item but a key is used at once. */
final class Items {
    private Items() {}

    static void pickUp(Draft draft, Step<DungeonEvent> step) {
        char item = draft.here.itemAt(draft.playerCell);
        if (item != Palette.NO_ITEM && !draft.isOver()) {
            draft.here.changes = draft.here.changes.withoutItem(draft.playerCell);
            use(draft, item, step);
        }
    }

    static void use(Draft draft, char item, Step<DungeonEvent> step) {
        int x = Cell.x(draft.playerCell);
        int y = Cell.y(draft.playerCell);
        Option<ItemKind> usual = Glyphs.item(item);
        if (usual.isDefined()) {
            DungeonConfig config = draft.rulebook.config();
            int before = draft.player.raisedBy(usual.get(), config.player());
            draft.player = draft.player.having(usual.get(), config);
            int total = draft.player.raisedBy(usual.get(), config.player());
            step.emit(new DungeonEvent.ItemPickedUp(usual.get(), x, y, total - before, total));
            return;
        }
        step.emit(new DungeonEvent.CustomItemPickedUp(draft.here.nameOf(item), x, y));
        if (item == Glyphs.KEY) {
            draft.player = draft.player.withKeys(draft.player.keys() + 1);
        } else {
            Objects.requireNonNull(draft.rulebook.effectOf(item)).run(draft, Draft.PLAYER, step);
        }
    }
}
