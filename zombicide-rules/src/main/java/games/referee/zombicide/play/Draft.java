package games.referee.zombicide.play;

import games.referee.core.Status;
import games.referee.core.Step;
import games.referee.zombicide.Level;
import games.referee.zombicide.ZombicideEvent;
import games.referee.zombicide.ZombicideEvent.GameLevelChanged;
import games.referee.zombicide.ZombicideEvent.GameLost;
import games.referee.zombicide.ZombicideEvent.GameWon;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import java.util.function.Consumer;

/**
 * A {@link World} while one action is carried out. The mechanics change it and tell it their events. It keeps the game's
 * level, its ending and its history in step with the survivors. Its parts are immutable, so it is cheap to freeze at any point.
 */
final class Draft implements Consumer<ZombicideEvent> {
    final Rulebook rules;
    final Step<ZombicideEvent> step;
    Array<SurvivorState> survivors;
    Array<Integer> zones;
    Array<ZombieState> zombies;
    int zombiesArrived;
    int round;
    Level level;
    Status status;
    private History history;

    Draft(Rulebook rules, World world, Step<ZombicideEvent> step) {
        this.rules = rules;
        this.step = step;
        survivors = world.survivors();
        zones = world.zones();
        zombies = world.zombies();
        zombiesArrived = world.zombiesArrived();
        round = world.round();
        level = world.level();
        status = world.status();
        history = world.history();
    }

    @Override
    public void accept(ZombicideEvent event) {
        step.emit(event);
        if (step.keepsLog()) {
            history = history.after(round, event, rules.config().startedAt());
        }
    }

    /** Puts back a survivor who has changed, and sees what that means for the game. */
    void update(int seat, SurvivorState survivor) {
        survivors = survivors.update(seat, survivor);
        Level highest = SurvivorState.highestLiving(survivors);
        if (highest == null) {
            status = Status.LOST;
            accept(new GameLost());
            return;
        }
        if (highest != level) {
            accept(new GameLevelChanged(level, highest));
            level = highest;
        }
        if (survivor.hasWon()) {
            status = Status.WON;
            accept(new GameWon(survivor.name()));
        }
    }

    /** Picks at random, but throws no die where there is only one option. */
    int pickOne(Seq<Integer> options) {
        return options.size() == 1 ? options.head() : step.pick(options);
    }

    World freeze() {
        return new World(survivors, zones, zombies, zombiesArrived, round, level, status, history);
    }
}
