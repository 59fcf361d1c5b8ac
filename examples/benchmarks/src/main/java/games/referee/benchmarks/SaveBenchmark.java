package games.referee.benchmarks;

import games.referee.core.Game;
import games.referee.core.Match;
import games.referee.json.Fingerprints;
import games.referee.json.Saves;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Saving to text, loading and fingerprinting a match that is 100 steps old and has its whole history. */
@State(Scope.Thread)
public class SaveBenchmark {
    private static final int STEPS = 100;

    @Param
    public Contender contender;

    private Sample<?, ?, ?> sample;
    private String text;

    private record Sample<S, A, E>(Game<?, S, A, E> game, Match<S, A, E> match) {
        static <S, A, E> Sample<S, A, E> of(Game<?, S, A, E> game) {
            return new Sample<>(
                    game, game.start(1).playOut(Contender.bot(game), 1, STEPS).get());
        }

        String save() {
            return Saves.write(game, match);
        }

        String fingerprint() {
            return Fingerprints.of(game, match);
        }
    }

    @Setup
    public void play() {
        sample = Sample.of(contender.game());
        text = sample.save();
    }

    @Benchmark
    public String save() {
        return sample.save();
    }

    @Benchmark
    public Object load() {
        return Saves.read(sample.game().ruleSet(), text).get();
    }

    @Benchmark
    public String fingerprint() {
        return sample.fingerprint();
    }
}
