package games.referee.server;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import games.referee.core.Rng;
import games.referee.table.Submission;
import io.vavr.Tuple;
import io.vavr.collection.HashMap;
import io.vavr.collection.Map;
import io.vavr.collection.TreeMap;
import io.vavr.control.Option;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import org.flywaydb.core.Flyway;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.statement.StatementExceptions;

/** The database. It holds each table's terms and its accepted moves, from which any server can rebuild it. */
final class Store implements AutoCloseable {
    static final String SQLITE = "jdbc:sqlite:";
    static final String POSTGRESQL = "jdbc:postgresql:";

    /** A table's row, and its people's seats by the hashes of their tokens. */
    record Stored(Terms terms, Map<String, Integer> seats) {}

    record Move(int seat, String command, long step, String id, long seed) {
        Submission submission() {
            return new Submission(seat, command, step, id, Rng.seeded(seed));
        }
    }

    private final HikariDataSource pool;
    private final Jdbi jdbi;

    /** Opens the database, and brings its schema up to date. */
    Store(String url) {
        HikariConfig config = new HikariConfig();
        config.setJdbcUrl(url);
        config.setConnectionTimeout(5_000);
        if (url.startsWith(SQLITE)) {
            config.addDataSourceProperty("journal_mode", "WAL");
            config.addDataSourceProperty("synchronous", "FULL");
            config.addDataSourceProperty("foreign_keys", "true");
            // SQLite has one writer at a time, and the pool's queue is quicker than its sleeping and trying again.
            config.setMaximumPoolSize(1);
        }
        pool = new HikariDataSource(config);
        Flyway.configure().dataSource(pool).failOnMissingLocations(true).load().migrate();
        jdbi = Jdbi.create(pool);
        // Otherwise a failed statement's message would put seeds and commands in the log.
        jdbi.getConfig(StatementExceptions.class).setMessageRendering(StatementExceptions.MessageRendering.NONE);
    }

    /** Tells whether there was room. */
    boolean add(String table, Stored stored, int mostTables) {
        Terms terms = stored.terms();
        return jdbi.inTransaction(db -> {
            int added = db.execute(
                    "INSERT INTO game_tables (id, game, revision, preset, config, allows_undo, seed, made_at)"
                            + " SELECT ?, ?, ?, ?, ?, ?, ?, ? WHERE (SELECT count(*) FROM game_tables) < ?",
                    table,
                    terms.game(),
                    terms.revision(),
                    terms.preset().getOrElse(""),
                    terms.config(),
                    terms.allowsUndo(),
                    terms.seed(),
                    Instant.now().getEpochSecond(),
                    mostTables);
            if (added == 0) {
                return false;
            }
            stored.seats()
                    .forEach((hash, seat) -> db.execute("INSERT INTO people VALUES (?, ?, ?)", table, seat, hash));
            terms.bots().forEach((seat, bot) -> db.execute("INSERT INTO bots VALUES (?, ?, ?)", table, seat, bot));
            return true;
        });
    }

    Option<Stored> find(String table) {
        return jdbi.withHandle(db -> Option.ofOptional(db.select("SELECT * FROM game_tables WHERE id = ?", table)
                .map((row, context) -> new Stored(terms(row, bots(db, table)), people(db, table)))
                .findOne()));
    }

    private static Terms terms(ResultSet row, Map<Integer, String> bots) throws SQLException {
        return new Terms(
                row.getString("game"),
                row.getInt("revision"),
                Option.of(row.getString("preset")).filter(name -> !name.isEmpty()),
                row.getString("config"),
                bots,
                row.getBoolean("allows_undo"),
                row.getLong("seed"));
    }

    private static Map<Integer, String> bots(Handle db, String table) {
        return TreeMap.ofEntries(db.select("SELECT seat, bot FROM bots WHERE table_id = ?", table)
                .map((row, context) -> Tuple.of(row.getInt("seat"), row.getString("bot")))
                .list());
    }

    private static Map<String, Integer> people(Handle db, String table) {
        return HashMap.ofEntries(db.select("SELECT token_hash, seat FROM people WHERE table_id = ?", table)
                .map((row, context) -> Tuple.of(row.getString("token_hash"), row.getInt("seat")))
                .list());
    }

    /** A table's moves in order, after the first {@code known}. */
    List<Move> movesAfter(String table, int known) {
        return jdbi.withHandle(
                db -> db.select("SELECT * FROM moves WHERE table_id = ? AND number > ? ORDER BY number", table, known)
                        .map((row, context) -> new Move(
                                row.getInt("seat"),
                                row.getString("command"),
                                row.getLong("step"),
                                row.getString("id"),
                                row.getLong("seed")))
                        .list());
    }

    /** Commits a table's move with this number, unless another server has. The primary key settles that race. */
    boolean append(String table, int number, Move move) {
        return jdbi.withHandle(db -> db.execute(
                        "INSERT INTO moves (table_id, number, seat, command, step, id, seed, made_at)"
                                + " VALUES (?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (table_id, number) DO NOTHING",
                        table,
                        number,
                        move.seat(),
                        move.command(),
                        move.step(),
                        move.id(),
                        move.seed(),
                        Instant.now().getEpochSecond()))
                == 1;
    }

    /** Deletes the tables at which nothing has happened since then, and names them. */
    List<String> deleteIdle(Instant since) {
        return jdbi.withHandle(db -> db.createQuery(
                        "DELETE FROM game_tables WHERE made_at < :since AND NOT EXISTS (SELECT 1 FROM moves"
                                + " WHERE table_id = game_tables.id AND moves.made_at >= :since) RETURNING id")
                .bind("since", since.getEpochSecond())
                .mapTo(String.class)
                .list());
    }

    @Override
    public void close() {
        pool.close();
    }
}
