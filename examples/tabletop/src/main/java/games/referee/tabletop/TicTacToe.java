package games.referee.tabletop;

import games.referee.core.Notation;
import games.referee.core.RuleSet;
import games.referee.core.RuleSetProvider;
import games.referee.core.Rules;
import games.referee.core.Status;
import games.referee.core.Step;
import io.vavr.collection.List;

/** X and O take turns to mark a cell, and three in a row wins. A free cell shows its number. */
public final class TicTacToe extends Rules<TicTacToe.Board, TicTacToe.Mark, String> implements RuleSetProvider {
    private static final List<String> LINES = List.of("123", "456", "789", "147", "258", "369", "159", "357");

    public record Mark(int cell) {}

    public record Board(String cells, int side) {
        boolean hasLine(char sign) {
            return LINES.exists(line -> line.chars().allMatch(cell -> cells.charAt(cell - '1') == sign));
        }

        List<Integer> free() {
            return List.rangeClosed(1, 9).filter(cell -> cells.contains(cell.toString()));
        }
    }

    @Override
    protected Board setUp(Step<String> step) {
        return new Board("123456789", 0);
    }

    @Override
    public Status status(Board board) {
        if (board.hasLine('X') || board.hasLine('O')) {
            return Status.wonBy(1 - board.side());
        }
        return board.free().isEmpty() ? Status.DRAWN : Status.turnOf(board.side());
    }

    @Override
    public List<Mark> legalActions(Board board) {
        return status(board).isOver() ? List.empty() : board.free().map(Mark::new);
    }

    @Override
    protected Board resolve(Board board, Mark mark, Step<String> step) {
        String sign = board.side() == 0 ? "X" : "O";
        step.emit(sign + " marks " + mark.cell() + ".");
        return new Board(board.cells().replace(String.valueOf(mark.cell()), sign), 1 - board.side());
    }

    @Override
    public RuleSet<?, Board, Mark, String> ruleSet() {
        return RuleSet.builder("tic-tac-toe", this, Notation.ofRecords(Mark.class))
                .summary("Three in a row: a whole game in one short file")
                .board((rules, board) ->
                        board.cells().replaceAll("(.)(.)(.)", "$1 $2 $3\n").strip())
                .build();
    }
}
