package games.referee.dungeon;

import games.referee.core.Command;
import games.referee.core.Notation;
import games.referee.core.Rejection;
import games.referee.core.Text;
import games.referee.core.Usage;
import games.referee.dungeon.text.HostNotation;
import io.vavr.collection.Seq;
import io.vavr.control.Either;

/** The commands: {@code up}, {@code down}, {@code left}, {@code right} and {@code wait}; and the host's, such as {@code spawn rat 3,2}. */
public final class DungeonNotation implements Notation<DungeonAction> {
    /** The notation. */
    public static final DungeonNotation INSTANCE = new DungeonNotation();

    private DungeonNotation() {}

    @Override
    public Either<Rejection, DungeonAction> parse(String line) {
        return Command.parse(line)
                .flatMap(command -> DungeonRules.ACTIONS
                        .find(action ->
                                command.arguments().isEmpty() && format(action).equals(command.verb()))
                        .orElse(() -> HostNotation.parse(command))
                        .toEither(() -> command.mismatch(usages())));
    }

    @Override
    public String format(DungeonAction action) {
        return action instanceof DungeonAction.Move move
                ? Text.nameOf(move.direction())
                : Text.nameOf(action) + HostNotation.arguments(action);
    }

    @Override
    public Seq<Usage> usages() {
        return DungeonRules.ACTIONS
                .map(action -> new Usage(
                        format(action),
                        action instanceof DungeonAction.Move
                                ? "Step " + format(action) + ", or attack what stands there"
                                : "Stand still for a turn"))
                .appendAll(HostNotation.USAGES);
    }
}
