package games.referee.json.shapes;

import games.referee.core.Require;
import games.referee.core.Status;
import games.referee.core.Text;
import games.referee.json.tree.Fault;
import games.referee.json.tree.Node;

/** A {@link Status}, as its kind and side. */
final class StatusShape implements Shape {
    static final Shape SHAPE = new StatusShape();

    record Parts(Status.Kind kind, int side) {
        Status status() {
            Require.that(
                    side == 0 || kind == Status.Kind.ONGOING || kind == Status.Kind.WON,
                    "side",
                    "must be 0 in a game that is " + Text.nameOf(kind));
            return switch (kind) {
                case ONGOING -> Status.turnOf(side);
                case WON -> Status.wonBy(side);
                case LOST -> Status.LOST;
                case DRAWN -> Status.DRAWN;
                case ABANDONED -> Status.ABANDONED;
            };
        }
    }

    @Override
    public Node write(Object value) {
        Status status = (Status) value;
        return Shapes.write(new Parts(status.kind(), status.side()));
    }

    @Override
    public Object read(Node node) {
        return Fault.at("", ((Parts) Shapes.of(Parts.class).read(node))::status);
    }
}
