package games.referee.core;

import io.vavr.collection.Seq;
import io.vavr.control.Either;

record EnumNotation<A extends Enum<A>>(Seq<A> actions) implements Notation<A> {
    @Override
    public Either<Rejection, A> parse(String line) {
        return Command.parse(line, usages())
                .flatMap(command -> actions.find(action -> format(action).equals(command.verb()))
                        .filter(action -> command.arguments().isEmpty())
                        .toEither(() -> command.mismatch(usages())));
    }

    @Override
    public String format(A action) {
        return Text.nameOf(action);
    }

    @Override
    public Seq<Usage> usages() {
        return actions.map(action -> new Usage(format(action), ""));
    }
}
