package games.referee.dungeon.play;

import games.referee.core.grid.Position;
import games.referee.dungeon.FloorMap;
import games.referee.dungeon.levels.Cell;
import games.referee.dungeon.levels.Palette;
import io.vavr.control.Option;

/** A floor as a mod reads it. */
public final class Survey implements FloorMap {
    private final FloorDraft floor;
    private final int player;

    Survey(FloorDraft floor, int player) {
        this.floor = floor;
        this.player = player;
    }

    public static FloorMap of(World world) {
        return new Survey(new FloorDraft(world.plan(), world.here()), world.playerCell());
    }

    @Override
    public int width() {
        return floor.plan.width();
    }

    @Override
    public int height() {
        return floor.plan.height();
    }

    @Override
    public Position player() {
        return Cell.position(player);
    }

    @Override
    public String kindAt(Position cell) {
        return onMap(cell).map(at -> floor.nameOf(floor.groundAt(at))).getOrElse(Palette.OUTSIDE);
    }

    @Override
    public boolean isFree(Position cell) {
        return onMap(cell).exists(at -> at != player && floor.isFree(at));
    }

    @Override
    public Option<String> enemyAt(Position cell) {
        return onMap(cell)
                .map(floor::enemyAt)
                .filter(slot -> slot != FloorDraft.NOBODY)
                .map(slot -> floor.plan.palette().enemyName(floor.enemy(slot).glyph()));
    }

    @Override
    public Option<String> itemAt(Position cell) {
        return onMap(cell)
                .map(floor::itemAt)
                .filter(item -> item != Palette.NO_ITEM)
                .map(floor::nameOf);
    }

    private Option<Integer> onMap(Position cell) {
        return Option.when(floor.plan.has(cell.x(), cell.y()), Cell.of(cell.x(), cell.y()));
    }
}
