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

    /** What the search holds of a state is kept on its stacks, where it is near in memory, and not by the state's number. */
    private void search(GameGraph graph) {
        int[] lowest = new int[graph.states()];
        Ints path = new Ints();
        Ints finished = new Ints();
        int clock = 0;
        for (int root = 0; root < graph.states(); root++) {
            if (lowest[root] == UNSEEN) {
                lowest[root] = ++clock;
                push(path, root, clock, finished.size(), graph.firstBranchOfState(root));
            }
            while (!path.isEmpty()) {
                int branch = path.removeLast();
                int finishedBefore = path.removeLast();
                int entered = path.removeLast();
                int state = path.removeLast();
                int unseen = -1;
                for (int end = graph.firstBranchOfState(state + 1); unseen < 0 && branch < end; branch++) {
                    int target = graph.target(branch);
                    hasLoop |= target == state;
                    if (target >= 0 && lowest[target] == UNSEEN) {
                        unseen = target;
                    } else if (target >= 0) {
                        lowest[state] = Math.min(lowest[state], lowest[target]);
                    }
                }
                if (unseen >= 0) {
                    push(path, state, entered, finishedBefore, branch - 1);
                    lowest[unseen] = ++clock;
                    push(path, unseen, clock, finished.size(), graph.firstBranchOfState(unseen));
                } else {
                    finished.add(state);
                    if (lowest[state] == entered) {
                        place(finished, finishedBefore, lowest);
                    }
                }
            }
        }
    }

    private static void push(Ints path, int state, int entered, int finishedBefore, int nextBranch) {
        path.add(state);
        path.add(entered);
        path.add(finishedBefore);
        path.add(nextBranch);
    }

    /** Moves a root's component from the top of the finished states to the order, keeping the order of finishing. */
    private void place(Ints finished, int first, int[] lowest) {
        for (int position = first; position < finished.size(); position++) {
            order.add(finished.get(position));
        }
        while (finished.size() > first) {
            lowest[finished.removeLast()] = PLACED;
        }
        starts.add(order.size());
    }
}
