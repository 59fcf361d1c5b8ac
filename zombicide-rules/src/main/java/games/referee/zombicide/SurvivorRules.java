package games.referee.zombicide;

import games.referee.core.Rejection;
import games.referee.zombicide.ZombicideAction.Award;
import games.referee.zombicide.ZombicideAction.Choose;
import games.referee.zombicide.ZombicideAction.Heal;
import games.referee.zombicide.ZombicideAction.Spend;
import games.referee.zombicide.ZombicideAction.Wound;
import games.referee.zombicide.ZombicideEvent.ActionSpent;
import games.referee.zombicide.ZombicideEvent.ActionsRefilled;
import games.referee.zombicide.ZombicideRejection.NoActionsLeft;
import games.referee.zombicide.ZombicideRejection.SurvivorDead;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The actions that touch one survivor and nothing else, for the game and for a {@link Survivor} on its own. */
final class SurvivorRules {
    private SurvivorRules() {}

    /** Whether the survivor is alive and free to do anything of this kind. */
    static @Nullable Rejection checkAble(Survivor survivor, ZombicideAction action) {
        if (!survivor.isAlive()) {
            return action instanceof Wound ? null : new SurvivorDead(survivor.name());
        }
        return Debts.allows(survivor, action) ? null : Debts.check(survivor);
    }

    static @Nullable Rejection checkActions(Survivor survivor, int cost) {
        return survivor.actionsLeft() < cost ? new NoActionsLeft(survivor.name()) : null;
    }

    static @Nullable Rejection check(Survivor survivor, ZombicideAction action) {
        Rejection unable = checkAble(survivor, action);
        return unable != null ? unable : checkParticulars(survivor, action);
    }

    /** What is left to check once {@link #checkAble} has passed. */
    static @Nullable Rejection checkParticulars(Survivor survivor, ZombicideAction action) {
        if (action instanceof Wound wound) {
            return Limits.checkAmount(wound.amount());
        } else if (action instanceof Heal heal) {
            return Limits.checkAmount(heal.amount());
        } else if (action instanceof Award award) {
            return Limits.checkAmount(award.amount());
        } else if (action instanceof Choose choose) {
            return survivor.skillTree().checkChoice(choose.skill());
        } else if (action instanceof Spend) {
            return checkActions(survivor, 1);
        }
        return EquipmentChecks.check(survivor, action);
    }

    static Survivor resolve(Survivor survivor, ZombicideAction action, Consumer<ZombicideEvent> events) {
        if (action instanceof Wound wound) {
            return Wounds.inflict(survivor, wound.amount(), events);
        } else if (action instanceof Heal heal) {
            return Wounds.heal(survivor, heal.amount(), events);
        } else if (action instanceof Award award) {
            return survivor.earn(award.amount(), /* actionsSpent= */ 0, events);
        } else if (action instanceof Choose choose) {
            return survivor.learn(choose.skill(), events);
        } else if (action instanceof Spend) {
            events.accept(new ActionSpent(survivor.name(), survivor.actionsLeft() - 1));
            return survivor.withActions(survivor.actionsLeft() - 1);
        }
        return Equipment.resolve(survivor, action, events);
    }

    static Survivor refill(Survivor survivor, Consumer<ZombicideEvent> events) {
        int actions = survivor.config().actions() + survivor.bonus().actions();
        events.accept(new ActionsRefilled(survivor.name(), actions));
        return survivor.withTurn(actions, 0, 0);
    }
}
