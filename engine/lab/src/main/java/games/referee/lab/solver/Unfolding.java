package games.referee.lab.solver;

import games.referee.core.Match;
import games.referee.core.Outcome;
import games.referee.lab.Unsolved.Reason;
import games.referee.lab.solver.Sight.Seen;
import games.referee.lab.solver.Subgame.Choice;
import games.referee.lab.solver.Subgame.History;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Unfolds a game into {@link Subgame}s, one step of all histories at a time. Where both seats know the state, and know
 * that they do, the past no longer matters: the tree is cut, and what follows is listed once for that state.
 */
final class Unfolding<S, A, E> {
    /** A seat's knowledge: the number of what it knew a step ago, and what it has seen since. */
    private record Knowledge(int before, Seen<?> seen) {}

    /** The subgames by their numbers. */
    final Map<Integer, Subgame<S, A>> subgames = new LinkedHashMap<>();

    /** The histories in which some seat is to move, by their state, shortest first. */
    final Map<S, List<History<S, A>>> histories = new HashMap<>();

    final Subgame<S, A> whole;
    private final Sight<S, A, E> sight;
    private final Listing<S, A, E> listing;
    private final ArrayDeque<Subgame<S, A>> waiting = new ArrayDeque<>();
    private int listed;

    Unfolding(Sight<S, A, E> sight, Listing<S, A, E> listing, Seq<Outcome<S, E>> starts) {
        this.sight = sight;
        this.listing = listing;
        whole = new Subgame<>(listing.graph.states());
        Layer first = new Layer(whole, true);
        for (Outcome<S, E> start : starts) {
            first.addStart(start.state(), start.events(), start.probability().doubleValue());
        }
        first.unfold();
        while (!waiting.isEmpty()) {
            Layer root = new Layer(waiting.remove(), false);
            root.addStart(listing.index.state(root.subgame.number), io.vavr.collection.List.empty(), 1);
            root.unfold();
        }
    }

    /** The history of a position: the one that its match took, or else the only one that matters. */
    History<S, A> historyOf(Position<S, A> position) {
        return position.match().flatMap(this::follow).getOrElse(() -> {
            List<History<S, A>> all = histories.getOrDefault(position.state(), List.of());
            if (all.isEmpty()) {
                throw LimitMet.unknownHistory("play from the set-up does not reach this state");
            }
            History<S, A> first = all.get(0);
            if (!all.stream()
                    .allMatch(other ->
                            other.possible.equals(first.possible) && Arrays.equals(other.choice, first.choice))) {
                throw LimitMet.unknownHistory("play reaches this state in several ways");
            }
            return first;
        });
    }

    /** It is none if the match has lost its beginning, or has left the tree by a host action. */
    private Option<History<S, A>> follow(Match<S, A, ?> match) {
        Option<Match<S, A, ?>> at = match.seek(0).toOption().map(start -> start);
        Option<History<S, A>> history = at.flatMap(start -> among(whole.roots, start, any -> true));
        for (A action : match.history()) {
            Option<Match<S, A, ?>> next =
                    at.flatMap(before -> before.play(action).toOption());
            history = history.flatMap(before -> sight.game
                    .listed(before.state, action)
                    .flatMap(listed -> among(
                            before.next,
                            next.get(),
                            longer -> longer.last[0] == lastAfter(before, listed, 0)
                                    && longer.last[1] == lastAfter(before, listed, 1))));
            at = next;
        }
        return history;
    }

    /** The one that agrees with the match's last step; or, where the tree is cut, the root of what follows. */
    private Option<History<S, A>> among(List<History<S, A>> all, Match<S, A, ?> match, Predicate<History<S, A>> test) {
        return Option.ofOptional(all.stream()
                .filter(each ->
                        each.state.equals(match.state()) && each.events.equals(match.events()) && test.test(each))
                .findFirst()
                .map(found -> found.next.isEmpty()
                        ? Objects.requireNonNull(subgames.get(found.exit)).roots.get(0)
                        : found));
    }

    private int lastAfter(History<S, A> history, A action, int seat) {
        if (history.choice[seat] < 0) {
            return history.last[seat];
        }
        Choice<S, A> choice = history.subgame.choices(seat).get(history.choice[seat]);
        A move = sight.moveOf(history.state, action, seat).getOrElseThrow(Unfolding::notAtOnce);
        return choice.first() + choice.moves().indexOf(move);
    }

    /** The histories of one length that are not over, with the number of what each seat knows in each. */
    private final class Layer {
        private final Subgame<S, A> subgame;
        private final boolean mayCut;
        private final List<History<S, A>> open = new ArrayList<>();
        private final List<int[]> knows = new ArrayList<>();
        private final List<StateIndex<Knowledge>> knowledge = List.of(new StateIndex<>(), new StateIndex<>());

        Layer(Subgame<S, A> subgame, boolean mayCut) {
            this.subgame = subgame;
            this.mayCut = mayCut;
        }

        void addStart(S state, Seq<E> events, double chance) {
            History<S, A> root = new History<>(subgame, null, state, new int[2], chance);
            subgame.roots.add(root);
            add(root, new int[2], null, events);
        }

        private void add(History<S, A> history, int[] knew, @Nullable A action, Seq<E> events) {
            history.events = events;
            if (sight.isOver(history.state)) {
                endAt(history);
                return;
            }
            S before = history.parent == null ? history.state : history.parent.state;
            int[] known = new int[2];
            for (int seat = 0; seat < sight.seats(); seat++) {
                Option<A> own = action == null ? Option.none() : sight.moveOf(before, action, seat);
                Seen<A> seen = sight.seen(before, own, events, history.state, seat);
                known[seat] = knowledge.get(seat).findOrAdd(new Knowledge(knew[seat], seen));
            }
            open.add(history);
            knows.add(known);
        }

        private void endAt(History<S, A> leaf) {
            leaf.exit = listing.targetFor(leaf.state);
            subgame.leaves.add(leaf);
            if (leaf.exit >= 0 && !subgames.containsKey(leaf.exit)) {
                Subgame<S, A> rest = new Subgame<>(leaf.exit);
                subgames.put(leaf.exit, rest);
                waiting.add(rest);
            }
        }

        void unfold() {
            Layer layer = this;
            while (!layer.open.isEmpty()) {
                layer = layer.next();
            }
        }

        private Layer next() {
            Set<History<S, A>> cut = new HashSet<>();
            for (List<History<S, A>> group : groups()) {
                if (mayCut && group.stream().allMatch(history -> history.state.equals(group.get(0).state))) {
                    cut.addAll(group);
                } else {
                    group.forEach(history -> history.possible = group);
                }
            }
            Layer next = new Layer(subgame, true);
            List<Map<Integer, Integer>> choices = List.of(new HashMap<>(), new HashMap<>());
            for (int i = 0; i < open.size(); i++) {
                History<S, A> history = open.get(i);
                if (cut.contains(history)) {
                    endAt(history);
                    continue;
                }
                for (int seat = 0; seat < sight.seats(); seat++) {
                    joinChoice(history, seat, knows.get(i)[seat], choices.get(seat));
                }
                expand(history, knows.get(i), next);
            }
            return next;
        }

        /** Two histories are in one group if a chain of seats' doubts links them. */
        private Iterable<List<History<S, A>>> groups() {
            int firstSeats = knowledge.get(0).size();
            int[] leader = new int[firstSeats + knowledge.get(1).size()];
            Arrays.setAll(leader, i -> i);
            if (sight.seats() > 1) {
                knows.forEach(known -> leader[leaderOf(leader, firstSeats + known[1])] = leaderOf(leader, known[0]));
            }
            Map<Integer, List<History<S, A>>> groups = new LinkedHashMap<>();
            for (int i = 0; i < open.size(); i++) {
                groups.computeIfAbsent(leaderOf(leader, knows.get(i)[0]), unused -> new ArrayList<>())
                        .add(open.get(i));
            }
            return groups.values();
        }

        private void joinChoice(History<S, A> history, int seat, int known, Map<Integer, Integer> byKnowledge) {
            Seq<A> moves = sight.moves(history.state, seat);
            if (!moves.isEmpty()) {
                List<Choice<S, A>> choices = subgame.choices(seat);
                history.choice[seat] = byKnowledge.computeIfAbsent(known, unused -> {
                    choices.add(new Choice<>(history.last[seat], subgame.sequences(seat), moves, new ArrayList<>()));
                    return choices.size() - 1;
                });
                choices.get(history.choice[seat]).histories().add(history);
            }
        }

        private void expand(History<S, A> history, int[] knew, Layer next) {
            if (++listed > sight.limits.maxStates()) {
                throw new LimitMet(
                        Reason.TOO_MANY_STATES,
                        "The game has secrets, and more than " + LimitMet.count(sight.limits.maxStates())
                                + " histories that the seats must keep apart.");
            }
            histories
                    .computeIfAbsent(history.state, unused -> new ArrayList<>(1))
                    .add(history);
            Set<List<Integer>> pairs = new HashSet<>();
            for (A action : listing.rules.legalActions(history.state)) {
                int[] last = {lastAfter(history, action, 0), lastAfter(history, action, 1)};
                // Of two actions with the same moves, the seats join the first.
                if (pairs.add(List.of(last[0], last[1]))) {
                    sight.forEach(history.state, action, listed, (state, events, chance) -> {
                        History<S, A> longer = new History<>(subgame, history, state, last, history.chance * chance);
                        history.next.add(longer);
                        next.add(longer, knew, action, events);
                    });
                }
            }
            if (pairs.size() != options(history, 0) * options(history, 1)) {
                throw notAtOnce();
            }
        }

        private int options(History<S, A> history, int seat) {
            return history.choice[seat] < 0
                    ? 1
                    : subgame.choices(seat).get(history.choice[seat]).moves().size();
        }
    }

    private static LimitMet notAtOnce() {
        return new LimitMet(
                Reason.TOO_MANY_SIDES,
                "no-order-of-play",
                "Both seats may move in one state, but not every pair of their moves is an action, so it matters who is quicker.");
    }

    private static int leaderOf(int[] leader, int member) {
        int at = member;
        while (leader[at] != at) {
            leader[at] = leader[leader[at]];
            at = leader[at];
        }
        return at;
    }
}
