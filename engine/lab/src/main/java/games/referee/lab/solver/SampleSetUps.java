package games.referee.lab.solver;

import games.referee.core.Fraction;
import games.referee.core.NoSuchFaceException;
import games.referee.core.OutOfFacesException;
import games.referee.core.Outcome;
import games.referee.core.Rng;
import games.referee.core.Rules;
import games.referee.core.Transition;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/**
 * Stands in for a set-up with too many outcomes to list: a few throws of it, each with those that differ from it in one
 * die. A die that changes the state and not the view is a secret. Their chances mean nothing.
 */
final class SampleSetUps {
    private static final int THROWS = 4;

    private SampleSetUps() {}

    static <S, E> Seq<Outcome<S, E>> of(Rules<S, ?, E> rules) {
        SplittableRandom random = new SplittableRandom(0);
        List<Transition<S, E>> starts = new ArrayList<>();
        for (int i = 0; i < THROWS; i++) {
            List<Integer> faces = new ArrayList<>();
            List<Integer> sides = new ArrayList<>();
            starts.add(finish(rules, faces, sides, random));
            for (int die = 0; die < sides.size(); die++) {
                List<Integer> changed = new ArrayList<>(faces);
                changed.set(die, faces.get(die) % sides.get(die) + 1);
                try {
                    starts.add(finish(rules, changed, new ArrayList<>(), random));
                } catch (NoSuchFaceException laterDiceDiffer) {
                    // The other dice stand in for this one.
                }
            }
        }
        return Vector.ofAll(starts).map(start -> new Outcome<>(start.state(), start.events(), Fraction.ONE));
    }

    /** Adds random faces, and their dice's sides, until the set-up has all that it asks for. */
    private static <S, E> Transition<S, E> finish(
            Rules<S, ?, E> rules, List<Integer> faces, List<Integer> sides, SplittableRandom random) {
        while (true) {
            try {
                return rules.start(Rng.faces(faces));
            } catch (OutOfFacesException e) {
                sides.add(e.sides());
                faces.add(1 + random.nextInt(e.sides()));
            }
        }
    }
}
