package games.referee.zombicide.play;

import games.referee.core.HostAction;
import games.referee.core.Rejection;
import games.referee.zombicide.Owed;
import games.referee.zombicide.ZombicideAction;
import games.referee.zombicide.ZombicideAction.Choose;
import games.referee.zombicide.ZombicideAction.Discard;
import games.referee.zombicide.ZombicideRejection.MustChoose;
import games.referee.zombicide.ZombicideRejection.MustDiscard;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import org.jspecify.annotations.Nullable;

/** The discards and choices that hold up a survivor, and the end of the round. The dead owe nothing. */
public final class Obligations {
    private Obligations() {}

    static int discards(SurvivorState survivor) {
        return survivor.isAlive() ? Math.max(0, survivor.inventory().load() - survivor.capacity()) : 0;
    }

    public static boolean owesChoice(SurvivorState survivor) {
        return survivor.isAlive() && !survivor.progress().queue().isEmpty();
    }

    public static boolean owesAny(SurvivorState survivor) {
        return discards(survivor) > 0 || owesChoice(survivor);
    }

    public static Seq<Owed> of(SurvivorState survivor) {
        Progress progress = survivor.progress();
        List<Owed> discard =
                discards(survivor) > 0 ? List.of(new Owed.Discard(survivor.name(), discards(survivor))) : List.empty();
        return owesChoice(survivor)
                ? discard.append(
                        new Owed.SkillChoice(survivor.name(), progress.queue().head(), progress.options()))
                : discard;
    }

    static @Nullable Rejection check(SurvivorState survivor) {
        if (discards(survivor) > 0) {
            return new MustDiscard(survivor.name(), discards(survivor));
        }
        return owesChoice(survivor)
                ? new MustChoose(survivor.name(), survivor.progress().options())
                : null;
    }

    /** Whether the action goes on whatever its survivor owes: it settles a debt, or it is the host's. */
    static boolean allows(SurvivorState survivor, ZombicideAction action) {
        return (action instanceof Discard && discards(survivor) > 0)
                || (action instanceof Choose && owesChoice(survivor))
                || action instanceof HostAction;
    }
}
