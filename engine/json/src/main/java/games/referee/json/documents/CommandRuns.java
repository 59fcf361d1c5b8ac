package games.referee.json.documents;

import games.referee.core.Notation;
import games.referee.json.shapes.Scalars;
import games.referee.json.tree.Fault;
import games.referee.json.tree.JsonPath;
import games.referee.json.tree.Node;
import io.vavr.collection.Seq;
import java.util.ArrayList;
import java.util.List;

/** Commands in notation, run-length encoded: a run is {@code "wait"}, or {@code ["wait", 120]}. */
final class CommandRuns {
    record Run(String command, int times) {}

    private CommandRuns() {}

    static <A> Node write(Notation<A> notation, Seq<A> actions) {
        List<Node> runs = new ArrayList<>();
        A last = null;
        int times = 0;
        for (A action : actions) {
            if (last != null && !last.equals(action)) {
                runs.add(run(notation.format(last), times));
                times = 0;
            }
            last = action;
            times++;
        }
        if (last != null) {
            runs.add(run(notation.format(last), times));
        }
        return new Node.Arr(runs);
    }

    private static Node run(String command, int times) {
        Node text = new Node.Str(command);
        return times == 1 ? text : new Node.Arr(List.of(text, new Node.Num(Integer.toString(times))));
    }

    static List<Run> read(Node node) {
        List<Run> runs = new ArrayList<>();
        for (Node item : node.asList()) {
            runs.add(Fault.at(JsonPath.index(runs.size()), () -> readRun(item)));
        }
        return runs;
    }

    private static Run readRun(Node item) {
        if (item instanceof Node.Arr pair && pair.items().size() == 2) {
            return new Run(
                    pair.items().get(0).asString("a command"),
                    Scalars.readCount(pair.items().get(1)));
        }
        return new Run(item.asString("a command, or a list of a command and a count"), 1);
    }

    static long count(List<Run> runs) {
        return runs.stream().mapToLong(Run::times).sum();
    }
}
