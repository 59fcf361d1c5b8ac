package games.referee.server;

import games.referee.core.RuleSet;
import games.referee.server.Store.Move;
import games.referee.table.Table;
import io.javalin.http.HttpStatus;
import io.vavr.Lazy;
import io.vavr.collection.List;
import org.jspecify.annotations.Nullable;

/**
 * This server's copy of a stored table. The database is the authority: the copy catches up before each use, so it may be
 * dropped at any time, and other servers may have their own.
 */
final class LiveTable<S, A, E> {
    private final String id;
    private final Store store;
    private final Store.Stored stored;
    private final RuleSet<?, S, A, E> ruleSet;
    private final Lazy<Table<S, A, E>> start;

    private @Nullable Table<S, A, E> latest;
    private int moves;

    LiveTable(String id, Store store, Store.Stored stored, RuleSet<?, S, A, E> ruleSet) {
        this.id = id;
        this.store = store;
        this.stored = stored;
        this.ruleSet = ruleSet;
        this.start = Lazy.of(() -> stored.terms().start(ruleSet));
    }

    String id() {
        return id;
    }

    int seatOf(String token) {
        return stored.seats()
                .get(Secrets.hash(token))
                .getOrElseThrow(() ->
                        new Refusal(HttpStatus.UNAUTHORIZED, "bad-token", "That token has no seat at this table."));
    }

    /** What every seat may know of the terms. */
    Fields describe() {
        Terms terms = stored.terms();
        int seats = stored.seats().size() + terms.bots().size();
        return new Fields()
                .with("game", terms.game())
                .with("preset", terms.presetOf(ruleSet))
                .with("changed", terms.changedKeys(ruleSet))
                .with("bots", List.range(0, seats).map(terms.bots()::get))
                .with("cooperative", start.get().game().seats().isCooperative())
                .with("undo", terms.allowsUndo());
    }

    /** The table with every move that has been committed. */
    synchronized Table<S, A, E> now() {
        Table<S, A, E> table = latest == null ? start.get() : latest;
        for (Move move : store.movesAfter(id, moves)) {
            table = table.submit(move.submission())
                    .getOrElseThrow(() -> cannotReplay("its move " + (moves + 1) + " is now refused"));
            latest = table;
            moves++;
        }
        return table;
    }

    static Refusal cannotReplay(String cause) {
        return new Refusal(
                HttpStatus.GONE, "cannot-replay", "This server's rules cannot play this table: " + cause + ".");
    }

    /** Commits the move unless its id was accepted before, and gives its answer. */
    synchronized Fields play(Move move) {
        while (true) {
            Table<S, A, E> before = now();
            if (before.answer(move.seat(), move.id()).isDefined()) {
                return answer(before, move);
            }
            if (moves >= Limits.MOVES) {
                throw new Refusal(
                        HttpStatus.CONFLICT, "too-many-moves", "A table takes at most " + Limits.MOVES + " moves.");
            }
            Table<S, A, E> after = before.submit(move.submission()).getOrElseThrow(Refusal::of);
            if (store.append(id, moves + 1, move)) {
                latest = after;
                moves++;
                return answer(after, move);
            }
        }
    }

    private Fields answer(Table<S, A, E> table, Move move) {
        return Fields.withEvents(
                table.game(), move.seat(), table.answer(move.seat(), move.id()).get());
    }
}
