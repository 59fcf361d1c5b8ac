package games.referee.json;

import games.referee.core.Game;
import games.referee.core.Rules;

/** Turns one game's states into JSON and back. */
record Snapshots<S>(Game<?, S, ?, ?> game, Shape shape) {
    static <S> Snapshots<S> of(Game<?, S, ?, ?> game) {
        TypeRef type = game.ruleSet()
                .snapshotType()
                .map(TypeRef::of)
                .getOrElse(() ->
                        TypeRef.of(game.rules().getClass()).as(Rules.class).argument(0));
        return new Snapshots<>(game, JsonException.at("snapshot", () -> Shapes.of(type)));
    }

    Node write(S state) {
        try {
            return shape.write(game.snapshot(state));
        } catch (JsonException e) {
            throw e.within("snapshot");
        }
    }

    /** Reads a state and checks its invariants. */
    S read(Node snapshot) {
        return JsonException.at("snapshot", () -> game.restore(shape.read(snapshot)));
    }

    /** As {@link #read(Node)}, where no default may stand in for a key that was written. */
    S read(Node snapshot, Keys written) {
        return JsonException.at("snapshot", () -> {
            Object value = shape.read(snapshot);
            written.requireAll(snapshot, shape.write(value));
            return game.restore(value);
        });
    }
}
