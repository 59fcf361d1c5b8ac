package games.referee.table;

import games.referee.core.Rejection;
import games.referee.core.Seats;
import io.vavr.collection.List;
import io.vavr.control.Either;

/** Undo by consent. A request holds nobody up, and lapses at the next step. */
final class Undoing {
    private Undoing() {}

    static <S, A, E> Either<Rejection, Sitting<S, A, E>> ask(Sitting<S, A, E> sitting, int seat) {
        List<Played<S, A, E>> taken = sitting.backToMoveOf(seat);
        if (taken.isEmpty()) {
            return Table.refuse("nothing-to-undo", "You have made no move to undo.");
        }
        if (!sitting.wantUndo().isEmpty()) {
            return Table.refuse("undo-asked", "An undo has been asked for already.");
        }
        if (!sitting.now().bots().isEmpty() && !botsAllow(sitting.game().seats(), taken)) {
            return Table.refuse(
                    "undo-refused", "The bots do not allow that undo, as you would keep what you have learned.");
        }
        return Either.right(counted(sitting.withUndoWantedBy(seat)));
    }

    static <S, A, E> Either<Rejection, Sitting<S, A, E>> allow(Sitting<S, A, E> sitting, int seat) {
        return sitting.wantUndo().isEmpty() || sitting.wantUndo().contains(seat)
                ? Table.refuse("no-undo-asked", "No undo is waiting for your consent.")
                : Either.right(counted(sitting.withUndoWantedBy(seat)));
    }

    /** An opponent agrees only where nothing can have come to light: no secret, no move made at once, and no die. */
    private static <S, A, E> boolean botsAllow(Seats<S, A> seats, List<Played<S, A, E>> taken) {
        return seats.isCooperative()
                || (seats.seeAlike() && taken.forAll(played -> played.moves().size() == 1 && !played.threwDice()));
    }

    private static <S, A, E> Sitting<S, A, E> counted(Sitting<S, A, E> sitting) {
        boolean isAgreed = sitting.seats()
                .forAll(seat -> sitting.now().isBot(seat) || sitting.wantUndo().contains(seat));
        return isAgreed ? sitting.undone() : sitting;
    }
}
