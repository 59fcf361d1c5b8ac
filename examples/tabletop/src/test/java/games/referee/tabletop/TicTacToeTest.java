package games.referee.tabletop;

import static org.assertj.core.api.Assertions.assertThat;

import games.referee.core.Rng;
import games.referee.core.Status;
import games.referee.tabletop.TicTacToe.Board;
import games.referee.testkit.Laws;
import io.vavr.collection.HashMap;
import io.vavr.collection.Map;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class TicTacToeTest {
    private final TicTacToe rules = new TicTacToe();
    private final java.util.Map<Board, Map<Status, Integer>> positions = new java.util.HashMap<>();

    /** How many games from here have each ending. */
    private Map<Status, Integer> endings(Board board) {
        if (!positions.containsKey(board)) {
            Status status = rules.status(board);
            Map<Status, Integer> games = status.isOver() ? HashMap.of(status, 1) : HashMap.empty();
            for (var mark : rules.legalActions(board)) {
                Board next = rules.apply(board, mark, Rng.lowest()).get().state();
                games = games.merge(endings(next), Integer::sum);
            }
            positions.put(board, games);
        }
        return positions.get(board);
    }

    @Test
    void hasTheKnownPositionsAndGames() {
        Map<Status, Integer> games = endings(rules.start(Rng.lowest()).state());

        assertThat(positions).hasSize(5_478);
        assertThat(games.values().sum()).isEqualTo(255_168L);
        assertThat(games)
                .isEqualTo(HashMap.of(Status.wonBy(0), 131_184, Status.wonBy(1), 77_904, Status.DRAWN, 46_080));
    }

    @Test
    void keepsTheLaws() {
        assertThat(Laws.of(rules.ruleSet()).games(10).check().finishedGames()).isEqualTo(10);
    }

    @Test
    void fitsOnAPage() throws IOException {
        assertThat(Files.readAllLines(Path.of("src/main/java/games/referee/tabletop/TicTacToe.java")))
                .hasSizeLessThanOrEqualTo(60);
    }
}
