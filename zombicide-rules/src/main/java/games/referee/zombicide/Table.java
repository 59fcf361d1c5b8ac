package games.referee.zombicide;

import games.referee.core.Step;
import games.referee.zombicide.ZombicideEvent.GameLevelChanged;
import games.referee.zombicide.ZombicideEvent.GameLost;
import games.referee.zombicide.ZombicideEvent.GameWon;
import games.referee.zombicide.ZombicideEvent.SurvivorJoined;
import io.vavr.collection.Seq;
import java.util.Arrays;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The game while one action is carried out. The mechanics change it and tell it their events, and it is frozen into the
 * next state at the end. It keeps the game's level and its ending in step with the survivors.
 */
final class Table implements Consumer<ZombicideEvent> {
    final ZombicideRules rules;
    final Step<ZombicideEvent> step;

    /** This table's own copy. */
    Survivor[] survivors;

    // Shared with the last state: replace them, never write to them.
    int[] zones;
    Walker[] zombies;

    Clock clock;

    Table(ZombicideRules rules, ZombicideState state, Step<ZombicideEvent> step) {
        this.rules = rules;
        this.step = step;
        survivors = state.survivors.clone();
        zones = state.zones;
        zombies = state.zombies;
        clock = state.clock;
    }

    @Override
    public void accept(ZombicideEvent event) {
        step.emit(event);
        clock = clock.after(event, rules.config().startedAt());
    }

    void join(String name) {
        int seat = survivors.length;
        survivors = Arrays.copyOf(survivors, seat + 1);
        survivors[seat] = Survivor.of(name, rules.config());
        place(seat, Town.ENTRANCE);
        accept(new SurvivorJoined(survivors[seat].name(), rules.town().id(Town.ENTRANCE)));
    }

    void place(int seat, int zone) {
        zones = Arrays.copyOf(zones, survivors.length);
        zones[seat] = zone;
    }

    /** Puts back a survivor who has changed, and sees what that means for the game. */
    void update(int seat, Survivor survivor) {
        survivors[seat] = survivor;
        Level highest = highestLiving(survivors);
        if (highest == null) {
            accept(new GameLost());
            return;
        }
        if (highest != clock.level()) {
            accept(new GameLevelChanged(clock.level(), highest));
        }
        if (hasWon(survivor)) {
            accept(new GameWon(survivor.name()));
        }
    }

    static boolean hasWon(Survivor survivor) {
        return !survivor.config().endless()
                && survivor.xp() >= survivor.config().winXp();
    }

    /** Null if all are dead. */
    static @Nullable Level highestLiving(Survivor[] survivors) {
        Level highest = null;
        for (Survivor survivor : survivors) {
            if (survivor.isAlive() && (highest == null || survivor.level().isAbove(highest))) {
                highest = survivor.level();
            }
        }
        return highest;
    }

    /** Picks at random, but throws no die where there is only one option. */
    int pickOne(Seq<Integer> options) {
        return options.size() == 1 ? options.head() : step.pick(options);
    }

    ZombicideState freeze() {
        return new ZombicideState(survivors, zones, zombies, clock);
    }
}
