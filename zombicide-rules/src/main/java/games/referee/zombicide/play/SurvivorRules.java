package games.referee.zombicide.play;

import games.referee.core.Rejection;
import games.referee.zombicide.ZombicideAction;
import games.referee.zombicide.ZombicideAction.*;
import games.referee.zombicide.ZombicideAction.Award;
import games.referee.zombicide.ZombicideAction.Choose;
import games.referee.zombicide.ZombicideAction.Grant;
import games.referee.zombicide.ZombicideAction.Heal;
import games.referee.zombicide.ZombicideAction.Spend;
import games.referee.zombicide.ZombicideAction.Wound;
import games.referee.zombicide.ZombicideEvent;
import games.referee.zombicide.ZombicideEvent.ActionSpent;
import games.referee.zombicide.ZombicideEvent.ActionsRefilled;
import games.referee.zombicide.ZombicideRejection.AmountOutOfRange;
import games.referee.zombicide.ZombicideRejection.NoActionsLeft;
import games.referee.zombicide.ZombicideRejection.SurvivorDead;
import games.referee.zombicide.config.Limits;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The actions that touch one survivor and nothing else, for the game and for a survivor on its own. */
public final class SurvivorRules {
    private SurvivorRules() {}

    /** Whether the survivor is alive and free to do anything of this kind. */
    static @Nullable Rejection checkAble(SurvivorState survivor, ZombicideAction action) {
        if (!survivor.isAlive()) {
            return action instanceof Wound ? null : new SurvivorDead(survivor.name());
        }
        return Obligations.allows(survivor, action) ? null : Obligations.check(survivor);
    }

    public static @Nullable Rejection checkAmount(int amount) {
        return amount < 1 || amount > Limits.AMOUNT ? new AmountOutOfRange(1, Limits.AMOUNT) : null;
    }

    static @Nullable Rejection checkActions(SurvivorState survivor, int cost) {
        return survivor.actionsLeft() < cost ? new NoActionsLeft(survivor.name()) : null;
    }

    public static @Nullable Rejection check(SurvivorState survivor, ZombicideAction action) {
        Rejection unable = checkAble(survivor, action);
        if (unable != null) {
            return unable;
        } else if (action instanceof Wound wound) {
            return checkAmount(wound.amount());
        } else if (action instanceof Heal heal) {
            return checkAmount(heal.amount());
        } else if (action instanceof Award award) {
            return checkAmount(award.amount());
        } else if (action instanceof Choose choose) {
            return survivor.progress().checkChoice(choose.skill());
        } else if (action instanceof Grant grant) {
            return survivor.progress().checkGrant(grant.skill());
        } else if (action instanceof Spend) {
            return checkActions(survivor, 1);
        }
        return Equipment.check(survivor, action);
    }

    public static SurvivorState resolve(
            SurvivorState survivor, ZombicideAction action, Consumer<ZombicideEvent> events) {
        if (action instanceof Wound wound) {
            return Wounds.inflict(survivor, wound.amount(), events);
        } else if (action instanceof Heal heal) {
            return Wounds.heal(survivor, heal.amount(), events);
        } else if (action instanceof Award award) {
            return survivor.withProgress(survivor.progress().gain(award.amount(), events));
        } else if (action instanceof Choose choose) {
            return survivor.withProgress(survivor.progress().choose(choose.skill(), events));
        } else if (action instanceof Grant grant) {
            return survivor.withProgress(survivor.progress().grant(grant.skill(), events));
        } else if (action instanceof Spend) {
            events.accept(new ActionSpent(survivor.name(), survivor.actionsLeft() - 1));
            return survivor.withActions(survivor.actionsLeft() - 1);
        }
        return Equipment.resolve(survivor, action, events);
    }

    public static SurvivorState refill(SurvivorState survivor, Consumer<ZombicideEvent> events) {
        int actions = survivor.config().actions() + survivor.bonus().actions();
        events.accept(new ActionsRefilled(survivor.name(), actions));
        return survivor.withTurn(actions, 0, 0);
    }
}
