package games.referee.dungeon.play;

import games.referee.core.Step;
import games.referee.dungeon.DungeonEvent;
import io.vavr.collection.List;
import io.vavr.collection.Vector;

/** A step's working copy of the {@link World}. The mechanics change it in place, and nothing outside sees it. */
final class Draft {
    final Rulebook rulebook;
    int turn;
    int floor;
    int playerCell;
    PlayerState player;
    FloorDraft here;
    int enemiesLeft;

    /** Whether the enemies miss this turn, as they do when the player takes stairs. */
    boolean enemiesWait;

    private Vector<FloorState> elsewhere;
    private int sightings;
    private boolean won;

    Draft(Rulebook rulebook, World world) {
        this.rulebook = rulebook;
        this.turn = world.turn();
        this.floor = world.floor();
        this.playerCell = world.playerCell();
        this.player = world.player();
        this.here = new FloorDraft(rulebook.plans().get(floor), world.here());
        this.elsewhere = world.elsewhere();
        this.enemiesLeft = world.enemiesLeft();
        this.sightings = world.sightings();
        this.won = world.won();
    }

    /** The world as it now stands. The draft must not be used afterwards. */
    World freeze() {
        return around(here.freeze());
    }

    /** A draft between two enemies' moves, as a value. The dead keep their slots, so that nobody misses a move. */
    record Paused(Rulebook rulebook, World world, boolean hasDead, boolean enemiesWait) {
        Draft resume() {
            Draft draft = new Draft(rulebook, world);
            draft.here.hasDead = hasDead;
            draft.enemiesWait = enemiesWait;
            return draft;
        }
    }

    Paused pause() {
        return new Paused(rulebook, around(here.withTheDead()), here.hasDead, enemiesWait);
    }

    private World around(FloorState current) {
        return new World(turn, floor, playerCell, player, current, elsewhere, enemiesLeft, sightings, won);
    }

    boolean isOver() {
        return won || player.hp() == 0;
    }

    void win(Step<DungeonEvent> step) {
        won = true;
        step.emit(new DungeonEvent.GameWon(player.gold()));
    }

    /** Another floor, as it was left. */
    FloorDraft open(int other) {
        return new FloorDraft(rulebook.plans().get(other), elsewhere.get(other < floor ? other : other - 1));
    }

    void changeFloor(int other, FloorDraft opened) {
        elsewhere = elsewhere.insert(floor, here.freeze()).removeAt(other);
        floor = other;
        here = opened;
    }

    void placePlayer(int cell) {
        playerCell = cell;
        here.reveal(rulebook.sight(), cell);
    }

    /** Gives an enemy the player's next id, unless it has one. */
    void notice(int slot) {
        EnemyState enemy = here.enemy(slot);
        if (enemy.seenAs() == 0) {
            here.replace(slot, new EnemyState(enemy.id(), enemy.glyph(), enemy.hp(), ++sightings));
        }
    }

    /** Those first seen together are numbered by where they are now, as their slots would tell where they began. */
    void noticeNewcomers() {
        List<Integer> newcomers = List.empty();
        for (int slot = 0; slot < here.slots(); slot++) {
            if (rulebook.sight().sees(playerCell, here.cellOf(slot))
                    && here.enemy(slot).seenAs() == 0) {
                newcomers = newcomers.prepend(slot);
            }
        }
        if (!newcomers.isEmpty()) {
            newcomers.sortBy(here::cellOf).forEach(this::notice);
        }
    }
}
