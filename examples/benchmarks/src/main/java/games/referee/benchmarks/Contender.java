package games.referee.benchmarks;

import games.referee.core.Game;
import games.referee.core.Policy;
import games.referee.core.RuleSet;
import games.referee.core.Text;

/** Each rule set with its default config and its own bot. */
public enum Contender {
    PIG,
    GALAXY,
    DUNGEON,
    ZOMBICIDE,
    TANK;

    Game<?, ?, ?, ?> game() {
        String id = Text.nameOf(this);
        return RuleSet.discover().find(ruleSet -> ruleSet.id().equals(id)).get().game();
    }

    Recording<?, ?, ?> record(int steps) {
        return record(game(), steps);
    }

    private static <S, A, E> Recording<S, A, E> record(Game<?, S, A, E> game, int steps) {
        return Recording.of(game.rules(), bot(game), steps);
    }

    static <S, A> Policy<S, A> bot(Game<?, S, A, ?> game) {
        return game.bot(game.ruleSet().botNames().head()).get();
    }
}
