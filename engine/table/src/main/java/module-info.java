/** Playing together: a {@link games.referee.table.Table} for turns, and rollback for real time. */
module games.referee.table {
    requires transitive games.referee.core;
    requires static org.jspecify;

    exports games.referee.table;
}
