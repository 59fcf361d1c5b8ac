package games.referee.zombicide.play;

import games.referee.zombicide.ZombicideEvent;
import games.referee.zombicide.ZombicideEvent.*;
import java.util.function.Consumer;

/** Hurting and healing a survivor. */
final class Wounds {
    private Wounds() {}

    static SurvivorState inflict(SurvivorState survivor, int amount, Consumer<ZombicideEvent> events) {
        if (!survivor.isAlive()) {
            return survivor;
        }
        int taken = Math.min(amount, survivor.woundLimit() - survivor.wounds());
        SurvivorState hurt = survivor.withWounds(survivor.wounds() + taken);
        events.accept(new SurvivorWounded(hurt.name(), taken, hurt.wounds()));
        if (!hurt.isAlive()) {
            events.accept(new SurvivorDied(hurt.name()));
            return hurt.withActions(0);
        }
        if (Obligations.discards(hurt) > 0) {
            events.accept(new DiscardOwed(hurt.name(), Obligations.discards(hurt)));
        }
        return hurt;
    }

    static SurvivorState heal(SurvivorState survivor, int amount, Consumer<ZombicideEvent> events) {
        int healed = Math.min(amount, survivor.wounds());
        if (healed == 0) {
            return survivor;
        }
        events.accept(new SurvivorHealed(survivor.name(), healed, survivor.wounds() - healed));
        return survivor.withWounds(survivor.wounds() - healed);
    }
}
