package games.referee.json.documents;

import games.referee.json.shapes.Scalars;
import games.referee.json.tree.Fault;
import games.referee.json.tree.Node;
import games.referee.json.tree.Parser;
import java.util.List;
import java.util.function.UnaryOperator;

/** The version of the stored format, and the way up from each older one. */
final class Format {
    /** The first turns version 1 into 2, the next 2 into 3. Adding one raises the version. None is ever removed. */
    private static final List<UnaryOperator<Node.Obj>> MIGRATIONS = List.of(Format::allowEmptyOptions);

    static final int VERSION = 1 + MIGRATIONS.size();
    private static final String KEY = "formatVersion";

    private Format() {}

    /** Reads a save or a replay, and brings it up to this version. The version is read first, as all else may have changed. */
    static Node.Obj read(String text) {
        Node.Obj stored = Parser.parseIfItHas(KEY, text)
                .getOrElseThrow(() -> new Fault("wrong-kind", "", "is not a save or a replay: it has no " + KEY))
                .asObject();
        int found = Fault.at(KEY, () -> Scalars.readCount(stored.get(KEY)));
        if (found > VERSION) {
            throw new Fault(
                    "newer-format",
                    KEY,
                    "is " + found + ", a newer format version than " + VERSION
                            + ", the latest that this release reads. Upgrade to load the file.");
        }
        Node.Obj document = stored;
        for (UnaryOperator<Node.Obj> migration : MIGRATIONS.subList(found - 1, MIGRATIONS.size())) {
            document = migration.apply(document);
        }
        return document;
    }

    /** Version 1 did not mark the options that were empty, so any might have been. */
    private static Node.Obj allowEmptyOptions(Node.Obj document) {
        if (!(document.get("snapshotKeys") instanceof Node.Arr keys)) {
            return document;
        }
        UnaryOperator<Node> mark =
                key -> key instanceof Node.Str path ? new Node.Str(path.text() + KeyPaths.EMPTY) : key;
        return document.with(
                "snapshotKeys", new Node.Arr(keys.items().stream().map(mark).toList()));
    }
}
