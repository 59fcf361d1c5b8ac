package games.referee.zombicide;

import games.referee.core.Rejection;
import games.referee.zombicide.ZombicideAction.Award;
import games.referee.zombicide.ZombicideAction.Choose;
import games.referee.zombicide.ZombicideAction.Discard;
import games.referee.zombicide.ZombicideAction.Give;
import games.referee.zombicide.ZombicideAction.Heal;
import games.referee.zombicide.ZombicideAction.Spend;
import games.referee.zombicide.ZombicideAction.Wound;
import games.referee.zombicide.ZombicideRejection.MustChoose;
import games.referee.zombicide.ZombicideRejection.MustDiscard;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import org.jspecify.annotations.Nullable;

/** The discards and choices that hold up a survivor, and the end of the round. The dead owe nothing. */
final class Debts {
    private Debts() {}

    static int discards(Survivor survivor) {
        return survivor.isAlive() ? Math.max(0, survivor.inventory().load() - survivor.capacity()) : 0;
    }

    static boolean owesChoice(Survivor survivor) {
        return survivor.isAlive() && !survivor.progress().queue().isEmpty();
    }

    static boolean owesAny(Survivor survivor) {
        return discards(survivor) > 0 || owesChoice(survivor);
    }

    static Seq<Owed> of(Survivor survivor) {
        List<Owed> owed = List.empty();
        if (discards(survivor) > 0) {
            owed = owed.append(new Owed.Discard(survivor.name(), discards(survivor)));
        }
        if (owesChoice(survivor)) {
            SkillTree tree = survivor.skillTree();
            owed = owed.append(
                    new Owed.SkillChoice(survivor.name(), tree.queued().head(), tree.options()));
        }
        return owed;
    }

    static @Nullable Rejection check(Survivor survivor) {
        if (discards(survivor) > 0) {
            return new MustDiscard(survivor.name(), discards(survivor));
        }
        return owesChoice(survivor)
                ? new MustChoose(survivor.name(), survivor.skillTree().options())
                : null;
    }

    /** Whether the action goes on whatever its survivor owes: it settles a debt, or it is the host's. */
    static boolean allows(Survivor survivor, ZombicideAction action) {
        return (action instanceof Discard && discards(survivor) > 0)
                || (action instanceof Choose && owesChoice(survivor))
                || action instanceof Give
                || action instanceof Wound
                || action instanceof Heal
                || action instanceof Award
                || action instanceof Spend;
    }
}
