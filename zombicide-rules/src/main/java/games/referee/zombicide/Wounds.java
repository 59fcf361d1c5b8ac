package games.referee.zombicide;

import games.referee.zombicide.ZombicideEvent.DiscardOwed;
import games.referee.zombicide.ZombicideEvent.SurvivorDied;
import games.referee.zombicide.ZombicideEvent.SurvivorHealed;
import games.referee.zombicide.ZombicideEvent.SurvivorWounded;
import java.util.function.Consumer;

/** Hurting and healing a survivor. */
final class Wounds {
    private Wounds() {}

    static Survivor inflict(Survivor survivor, int amount, Consumer<ZombicideEvent> events) {
        if (!survivor.isAlive()) {
            return survivor;
        }
        int taken = Math.min(amount, survivor.woundLimit() - survivor.wounds());
        Survivor hurt = survivor.withWounds(survivor.wounds() + taken);
        events.accept(new SurvivorWounded(hurt.name(), taken, hurt.wounds()));
        if (!hurt.isAlive()) {
            events.accept(new SurvivorDied(hurt.name()));
            return hurt.withActions(0);
        }
        if (Debts.discards(hurt) > 0) {
            events.accept(new DiscardOwed(hurt.name(), Debts.discards(hurt)));
        }
        return hurt;
    }

    static Survivor heal(Survivor survivor, int amount, Consumer<ZombicideEvent> events) {
        int healed = Math.min(amount, survivor.wounds());
        if (healed == 0) {
            return survivor;
        }
        events.accept(new SurvivorHealed(survivor.name(), healed, survivor.wounds() - healed));
        return survivor.withWounds(survivor.wounds() - healed);
    }
}
