package games.referee.zombicide.play;

import games.referee.zombicide.Level;
import games.referee.zombicide.ZombicideConfig;
import games.referee.zombicide.config.Limits;
import io.vavr.collection.Seq;
import org.jspecify.annotations.Nullable;

/** One survivor, in a game or out of one. {@link SurvivorRules} says what they can do. */
public record SurvivorState(
        Progress progress, Inventory inventory, int wounds, int actionsLeft, int freeMovesUsed, int searchesUsed) {
    public static SurvivorState start(String name, ZombicideConfig config) {
        return new SurvivorState(Progress.start(name, config), Inventory.EMPTY, 0, config.actions(), 0, 0);
    }

    /** Null if all are dead. */
    public static @Nullable Level highestLiving(Seq<SurvivorState> survivors) {
        Level highest = null;
        for (SurvivorState survivor : survivors) {
            if (survivor.isAlive()
                    && (highest == null || survivor.progress.level().compareTo(highest) > 0)) {
                highest = survivor.progress.level();
            }
        }
        return highest;
    }

    public String name() {
        return progress.owner();
    }

    public ZombicideConfig config() {
        return progress.config();
    }

    public Bonus bonus() {
        return progress.bonus();
    }

    public boolean isAlive() {
        return wounds < woundLimit();
    }

    public boolean hasWon() {
        return !config().endless() && progress.xp() >= config().winXp();
    }

    public int woundLimit() {
        return config().woundLimit() + bonus().lives();
    }

    public int capacity() {
        return Math.max(0, config().capacity() + bonus().capacity() - wounds);
    }

    public int handLimit() {
        return config().hands() + bonus().hands();
    }

    public int freeMovesLeft() {
        return isAlive() ? bonus().freeMoves() - freeMovesUsed : 0;
    }

    public int searchesLeft() {
        return isAlive() ? config().searches() - searchesUsed : 0;
    }

    /** A skill works at once, so one that adds actions adds them to this round too. */
    SurvivorState withProgress(Progress next) {
        int actions = Math.min(actionsLeft + next.bonus().actions() - bonus().actions(), Limits.AMOUNT);
        return new SurvivorState(next, inventory, wounds, actions, freeMovesUsed, searchesUsed);
    }

    SurvivorState withInventory(Inventory carried) {
        return new SurvivorState(progress, carried, wounds, actionsLeft, freeMovesUsed, searchesUsed);
    }

    SurvivorState withWounds(int total) {
        return new SurvivorState(progress, inventory, total, actionsLeft, freeMovesUsed, searchesUsed);
    }

    SurvivorState withActions(int actions) {
        return withTurn(Math.min(actions, Limits.AMOUNT), freeMovesUsed, searchesUsed);
    }

    SurvivorState withTurn(int actions, int freeMoves, int searches) {
        return new SurvivorState(progress, inventory, wounds, actions, freeMoves, searches);
    }
}
