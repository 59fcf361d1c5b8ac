package games.referee.dungeon.play;

import games.referee.core.grid.Direction;
import games.referee.core.grid.Position;
import games.referee.dungeon.DungeonSituation;
import games.referee.dungeon.FloorMap;
import games.referee.dungeon.levels.Cell;
import io.vavr.control.Option;

/** One creature in the middle of a step, as a mod reads it. */
record Situation(Draft draft, int slot) implements DungeonSituation {
    @Override
    public int id() {
        return isPlayer() ? 0 : draft.here.enemy(slot).id();
    }

    @Override
    public boolean isPlayer() {
        return slot == Draft.PLAYER;
    }

    @Override
    public String kind() {
        return isPlayer() ? "player" : draft.breedOf(slot).name();
    }

    @Override
    public Position cell() {
        return Cell.position(isPlayer() ? draft.playerCell : draft.here.cellOf(slot));
    }

    @Override
    public int hp() {
        return isPlayer() ? draft.player.hp() : draft.here.enemy(slot).hp();
    }

    @Override
    public int maxHp() {
        return isPlayer()
                ? draft.rulebook.config().player().hp()
                : draft.breedOf(slot).kind().hp();
    }

    @Override
    public boolean seesPlayer() {
        return isPlayer() || draft.sees(draft.here.cellOf(slot));
    }

    @Override
    public Option<Direction> wayToPlayer() {
        return isPlayer()
                ? Option.none()
                : draft.trail(draft.breedOf(slot).kind().range()).from(draft.here.cellOf(slot));
    }

    @Override
    public FloorMap map() {
        return new Survey(draft.here, draft.playerCell);
    }
}
