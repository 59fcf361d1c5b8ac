package games.referee.json.documents;

import games.referee.core.Game;
import games.referee.core.Kept;
import games.referee.core.Rules;
import games.referee.json.shapes.AnyShape;
import games.referee.json.shapes.Shape;
import games.referee.json.shapes.Shapes;
import games.referee.json.shapes.TypeRef;
import games.referee.json.tree.Fault;
import games.referee.json.tree.Node;
import java.util.List;

/** Turns one game's states into JSON and back. */
public record Snapshots<S>(Game<?, S, ?, ?> game, Shape shape) {
    static <S> Snapshots<S> of(Game<?, S, ?, ?> game) {
        Game<?, ?, ?, ?> original = game.original();
        TypeRef innermost = original.ruleSet()
                .snapshotType()
                .map(TypeRef::of)
                .getOrElse(() ->
                        TypeRef.of(original.rules().getClass()).as(Rules.class).argument(0));
        TypeRef type = game.ruleSet()
                .keptTypes()
                .foldLeft(innermost, (inner, kept) -> new TypeRef(Kept.class, List.of(inner, TypeRef.of(kept))));
        return new Snapshots<>(game, Fault.at("snapshot", () -> Shapes.of(type)));
    }

    public Node write(S state) {
        Object snapshot = game.snapshot(state);
        return Fault.at("snapshot", () -> shape.write(snapshot));
    }

    /** Reads a state and checks its invariants. */
    public S read(Node snapshot) {
        return Fault.at("snapshot", () -> game.restore(shape.read(snapshot)));
    }

    /** As {@link #read(Node)}, where no default may stand in for a key that was written. */
    public S read(Node snapshot, KeyPaths written) {
        return Fault.at("snapshot", () -> {
            Object value = shape.read(snapshot);
            written.requireAll(snapshot, shape.write(value));
            return game.restore(value);
        });
    }

    /** What stands for the state: the rule set's digest, or else its snapshot. */
    public static <S> Node hashed(Game<?, S, ?, ?> game, S state) {
        return game.digest(state)
                .map(digest -> Fault.at("digest", () -> AnyShape.OBJECT.write(digest)))
                .getOrElse(() -> of(game).write(state));
    }
}
