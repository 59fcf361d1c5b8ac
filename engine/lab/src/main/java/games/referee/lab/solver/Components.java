package games.referee.lab.solver;

/**
 * A graph's strongly connected components, by Tarjan's method on a stack of its own, since a game may be millions of
 * moves deep. A component comes after all that it leads to, and within one, states nearer to its exits tend to be first.
 */
final class Components {
    private static final int UNSEEN = 0;
    private static final int PLACED = Integer.MAX_VALUE;

    private final Ints order = new Ints();
    private final Ints starts = new Ints();
    private boolean hasLoop;

    Components(GameGraph graph) {
        starts.add(0);
        search(graph);
    }

    /** Whether play can come back to a state. */
    boolean hasCycle() {
        return hasLoop || count() < order.size();
    }

    int count() {
        return starts.size() - 1;
    }

    /** A component's positions run up to the start of the next. */
    int start(int component) {
        return starts.get(component);
    }

    int stateAt(int position) {
        return order.get(position);
    }

    private void search(GameGraph graph) {
        int[] entered = new int[graph.states()];
        int[] lowest = new int[graph.states()];
        int[] nextBranch = new int[graph.states()];
        Ints path = new Ints();
        Ints finished = new Ints();
        int clock = 0;
        int root = 0;
        while (root < graph.states()) {
            if (path.isEmpty()) {
                if (entered[root] != UNSEEN) {
                    root++;
                    continue;
                }
                path.add(root);
            }
            int state = path.last();
            if (entered[state] == UNSEEN) {
                entered[state] = ++clock;
                lowest[state] = clock;
                nextBranch[state] = graph.firstBranchOfState(state);
            }
            if (nextBranch[state] < graph.firstBranchOfState(state + 1)) {
                int target = graph.target(nextBranch[state]);
                hasLoop |= target == state;
                if (target >= 0 && entered[target] == UNSEEN) {
                    path.add(target);
                } else {
                    lowest[state] = Math.min(lowest[state], target >= 0 ? lowest[target] : PLACED);
                    nextBranch[state]++;
                }
            } else {
                finished.add(path.removeLast());
                if (lowest[state] == entered[state]) {
                    place(finished, entered[state], entered, lowest);
                }
            }
        }
    }

    /** Moves a root's component from the top of the finished states to the order, keeping the order of finishing. */
    private void place(Ints finished, int rootEntered, int[] entered, int[] lowest) {
        int first = finished.size();
        while (first > 0 && entered[finished.get(first - 1)] >= rootEntered) {
            first--;
        }
        for (int position = first; position < finished.size(); position++) {
            order.add(finished.get(position));
        }
        while (finished.size() > first) {
            lowest[finished.removeLast()] = PLACED;
        }
        starts.add(order.size());
    }
}
