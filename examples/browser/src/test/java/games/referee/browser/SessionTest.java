package games.referee.browser;

import static org.assertj.core.api.Assertions.assertThat;

import games.referee.core.Game;
import games.referee.core.RuleSet;
import games.referee.tabletop.Goofspiel;
import games.referee.tabletop.Kuhn;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import org.junit.jupiter.api.Test;

/** One seat against bots, for games that the session knows nothing of. */
class SessionTest {
    /** Its bot makes the first move that it has. */
    private static <S, A, E> Table table(RuleSet<?, S, A, E> ruleSet, int seat) {
        Game<?, S, A, E> game = ruleSet.game();
        Presenter<S, A, E> presenter = new Presenter<>() {
            @Override
            public JsonObject view(S state, int viewer) {
                return new JsonObject().put("board", game.board(state, viewer).get());
            }

            @Override
            public JsonObject effect(E event) {
                return JsonObject.typed(event);
            }

            @Override
            public Seq<A> actions(S state, int viewer) {
                return Repertoire.of(game);
            }
        };
        Opponent<S, A> bot =
                (state, other, rng) -> game.seats().moves(state, other).head();
        return new Table(new Session<>(new Seat<>(game, presenter, seat), Option.some(bot), 1), "");
    }

    @Test
    void theBotMovesFirstAndUndoNeverStopsOnItsTurn() {
        Table table = table(new Kuhn().ruleSet(), 1);
        assertThat(table.commands()).isEqualTo("check\n");
        assertThat(table.frame()).contains("Theirs: ?", "\"firstStep\":1");
        assertThat(table.play("call")).isNotEmpty();
        assertThat(table.play("bet")).isEmpty();
        assertThat(table.commands()).isEqualTo("check\nbet\ncall\n");
        table.seek(2);
        assertThat(table.commands()).isEqualTo("check\n");
        table.seek(0);
        assertThat(table.commands()).isEqualTo("check\n");
        table.seek(2);
        assertThat(table.commands()).isEqualTo("check\nbet\ncall\n");
    }

    @Test
    void movesMadeAtOnceAreJoinedAndASpentOneKeepsItsButton() {
        Table table = table(new Goofspiel().ruleSet(), 1);
        assertThat(table.play("bid 1 3")).as("a move for both seats").isNotEmpty();
        assertThat(table.play("bid 3")).isEmpty();
        assertThat(table.commands()).isEqualTo("bid 1 3\n");
        assertThat(table.offers())
                .containsSubsequence("\"bid 1\"}", "\"bid 2\"}", "\"bid 3\",\"refused\"", "\"bid 4\"}");
    }

    @Test
    void aReplayTakesTheBotsMovesAsWrittenAndThenTheBotGoesOn() {
        Table table = table(new Kuhn().ruleSet(), 1);
        assertThat(replay(table, "bet\n")).isEqualTo("bet\n");
        assertThat(replay(table, "check\nbet\n")).isEqualTo("check\nbet\ncall\n");
    }

    private static String replay(Table table, String commands) {
        Replaying replaying = table.replay(commands);
        while (replaying.advance()) {
            assertThat(replaying.problem()).isEmpty();
        }
        return table.timeline();
    }
}
