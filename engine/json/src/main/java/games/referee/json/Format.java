package games.referee.json;

import java.util.List;
import java.util.function.UnaryOperator;

/**
 * The version of the stored format, and the way up from each older one.
 *
 * @param migrations the first turns version 1 into version 2, the next 2 into 3, and so on. They are never removed.
 */
record Format(List<UnaryOperator<Node.Obj>> migrations) {
    /** To change the format, add a migration here. That raises the version. */
    static final Format CURRENT = new Format(List.of());

    static final String VERSION = "formatVersion";

    int version() {
        return 1 + migrations.size();
    }

    static JsonException unversioned() {
        return new JsonException("wrong-kind", "", "is not a save or a replay: it has no " + VERSION);
    }

    /** Brings a save or a replay up to this version. The version is read first, as all else may have changed. */
    Node.Obj upgrade(Node root) {
        Node given = root instanceof Node.Obj object ? object.entries().get(VERSION) : null;
        if (given == null) {
            throw unversioned();
        }
        int found = JsonException.at(VERSION, () -> Scalars.readCount(given));
        if (found > version()) {
            throw new JsonException(
                    "newer-format",
                    VERSION,
                    "is " + found + ", a newer format version than " + version()
                            + ", the latest that this release reads. Upgrade to load the file.");
        }
        Node.Obj document = root.asObject();
        for (UnaryOperator<Node.Obj> migration : migrations.subList(found - 1, migrations.size())) {
            document = migration.apply(document);
        }
        return document.with(VERSION, new Node.Num(Integer.toString(version())));
    }
}
