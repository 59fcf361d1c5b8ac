package games.referee.core.level;

import io.vavr.collection.Seq;
import io.vavr.control.Either;

/**
 * Reads a game's level files into its config.
 *
 * @param <C> the config
 */
@FunctionalInterface
public interface LevelReader<C> {
    /**
     * Reads one or more levels, in playing order, in place of those that the config has. It never throws on bad text.
     *
     * @param config gives everything but the levels, such as a host's own kinds of enemy
     * @return the new config, or all the problems
     */
    Either<Seq<LevelProblem>, LoadedLevels<C>> read(C config, Seq<LevelText> levels, Legend legend);
}
