package games.referee.core.level;

import io.vavr.collection.Seq;

/**
 * What a {@link LevelReader} made of good levels.
 *
 * @param config the config, with the levels in it
 * @param summaries for each level, a plain value with its size and counts, which can be written as a JSON object
 * @param warnings what was skipped or looks unintended
 * @param <C> the config
 */
public record LoadedLevels<C>(C config, Seq<Object> summaries, Seq<LevelProblem> warnings) {}
