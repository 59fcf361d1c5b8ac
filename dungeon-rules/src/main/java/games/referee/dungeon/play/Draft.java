package games.referee.dungeon.play;

import games.referee.core.Step;
import games.referee.dungeon.DungeonEvent;
import games.referee.dungeon.levels.Cell;
import io.vavr.collection.List;
import org.jspecify.annotations.Nullable;

/** A step's working copy of the {@link World}. The mechanics change it in place, and nothing outside sees it. */
final class Draft {
    /** Stands for the player where a slot would for an enemy. */
    static final int PLAYER = -2;

    final Rulebook rulebook;
    int turn;
    int floor;
    int playerCell;
    PlayerState player;
    FloorDraft here;
    World.Rest rest;

    /** Whether the enemies miss this turn, as they do when the player takes stairs. */
    boolean enemiesWait;

    private int sightings;

    /** Worked out when first asked for, and dropped when the player moves or a cell changes. */
    private @Nullable Field field;

    private List<Trail> trails = List.empty();

    Draft(Rulebook rulebook, World world) {
        this.rulebook = rulebook;
        this.turn = world.turn();
        this.floor = world.floor();
        this.playerCell = world.playerCell();
        this.player = world.player();
        this.here = new FloorDraft(world.plan(), world.here());
        this.rest = world.rest();
        this.sightings = world.sightings();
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
        return new World(turn, floor, playerCell, player, current, sightings, rest);
    }

    boolean isOver() {
        return rest.ending() != Ending.NONE || player.hp() == 0;
    }

    void end(Ending how, Step<DungeonEvent> step) {
        rest = rest.withEnding(how);
        step.emit(
                how == Ending.DECLARED_LOST
                        ? new DungeonEvent.GameLost(player.gold())
                        : new DungeonEvent.GameWon(player.gold()));
    }

    /** Another floor, as it was left. */
    FloorDraft open(int other) {
        return new FloorDraft(rest.layout().plan(other), rest.elsewhere().get(other < floor ? other : other - 1));
    }

    void changeFloor(int other, FloorDraft opened) {
        rest = rest.withElsewhere(rest.elsewhere().insert(floor, here.freeze()).removeAt(other));
        floor = other;
        here = opened;
    }

    Breed breedOf(int slot) {
        return rulebook.breed(here.enemy(slot).glyph());
    }

    /** An enemy's slot, {@link #PLAYER} or {@link FloorDraft#NOBODY}. */
    int creatureAt(int cell) {
        return cell == playerCell ? PLAYER : here.enemyAt(cell);
    }

    void placePlayer(int cell) {
        playerCell = cell;
        field = null;
        trails = List.empty();
        here.reveal(field());
    }

    void setGround(int cell, char code) {
        here.setGround(cell, code);
        placePlayer(playerCell);
    }

    private Field field() {
        Field known = field;
        if (known == null) {
            known = rulebook.disc().from(playerCell, here.plan, here.changes);
            field = known;
        }
        return known;
    }

    boolean sees(int cell) {
        return Cell.within(rulebook.disc().radius, playerCell, cell) && field().sees(cell);
    }

    /** All the hunters of one range share it. */
    Trail trail(int range) {
        return trails.find(trail -> trail.range == range).getOrElse(() -> {
            trails = trails.prepend(new Trail(here, playerCell, range));
            return trails.head();
        });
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
            if (here.enemy(slot).seenAs() == 0 && sees(here.cellOf(slot))) {
                newcomers = newcomers.prepend(slot);
            }
        }
        if (!newcomers.isEmpty()) {
            newcomers.sortBy(here::cellOf).forEach(this::notice);
        }
    }
}
