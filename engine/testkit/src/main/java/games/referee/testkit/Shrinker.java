package games.referee.testkit;

import io.vavr.collection.Seq;
import java.util.function.Predicate;

/** Cuts ever smaller runs out of a list of actions, for as long as the rest still fails. */
final class Shrinker {
    private static final int MAX_TRIES = 2_000;

    private Shrinker() {}

    static <A> Seq<A> shrink(Seq<A> actions, Predicate<Seq<A>> stillFails) {
        Seq<A> best = actions;
        int tries = 0;
        int run = actions.size();
        while (run > 0 && tries < MAX_TRIES) {
            int sizeBefore = best.size();
            for (int at = best.size() - run; at >= 0 && tries < MAX_TRIES; at -= run, tries++) {
                Seq<A> shorter = best.take(at).appendAll(best.drop(at + run));
                if (stillFails.test(shorter)) {
                    best = shorter;
                }
            }
            // A cut changes the dice of every later step, so one that failed before may work now.
            run = best.size() < sizeBefore ? Math.min(run, best.size()) : run / 2;
        }
        return best;
    }
}
