package games.referee.server;

import games.referee.table.Table;
import games.referee.table.Update;
import io.vavr.collection.List;

/** A socket that has shown a seat's token, and how much it has been told. */
final class Guest {
    final String name = Secrets.name();
    final Socket socket;
    final String table;
    final int seat;

    private long step;
    private List<Object> told = List.empty();

    Guest(Socket socket, String table, int seat, long step) {
        this.socket = socket;
        this.table = table;
        this.seat = seat;
        this.step = step;
    }

    /** Sends what it has missed. If nothing that it may know has changed, it is not even told that someone tried. */
    <E> void tell(Table<?, ?, E> now) {
        Update<E> update = now.update(seat, step);
        List<Object> standing = List.of(update.step(), update.awaited(), update.pending(), update.wantUndo());
        if (!standing.equals(told)) {
            socket.send("update", Fields.withEvents(now.game(), seat, update));
            step = update.step();
            told = standing;
        }
    }

    Notice notice(Notice.Kind kind, String packet) {
        return new Notice(kind, table, seat, name, packet);
    }

    Notice notice(Notice.Kind kind) {
        return notice(kind, "");
    }
}
