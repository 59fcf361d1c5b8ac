package games.referee.server;

import games.referee.server.Notice.Kind;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;

/** Carries news to each table's sockets, here and on the other servers. */
final class Rooms implements AutoCloseable {
    private final Map<String, Room> rooms = new ConcurrentHashMap<>();
    private final ExecutorService refreshers = Executors.newFixedThreadPool(8);
    private final Tables tables;
    private final Limits limits;
    private final Consumer<Notice> otherServers;

    Rooms(Tables tables, Limits limits, Consumer<Notice> otherServers) {
        this.tables = tables;
        this.limits = limits;
        this.otherServers = otherServers;
    }

    void join(Guest guest, boolean isAlone) {
        rooms.compute(guest.table, (table, known) -> {
            Room room = known == null ? new Room() : known;
            room.add(guest);
            return room;
        });
        if (isAlone) {
            publish(guest.notice(Kind.ALONE));
        }
        publish(guest.notice(Kind.JOINED));
    }

    void leave(Guest guest) {
        rooms.computeIfPresent(guest.table, (table, room) -> room.remove(guest) ? null : room);
        publish(guest.notice(Kind.LEFT));
    }

    void moved(String table) {
        publish(new Notice(Kind.MOVED, table, 0, "", ""));
    }

    void publish(Notice notice) {
        otherServers.accept(notice);
        hear(notice);
    }

    void hear(Notice notice) {
        Room room = rooms.get(notice.table());
        if (room == null) {
            return;
        }
        switch (notice.kind()) {
            case MOVED -> refresh(notice.table(), room);
            case PACKET -> room.relay(notice.seat(), notice.packet());
            case ALONE -> room.makeWay(notice.seat(), 0, notice.socket());
            case JOINED -> {
                room.makeWay(notice.seat(), Limits.SOCKETS_A_SEAT - 1, notice.socket());
                room.sawHere(notice.socket(), notice.seat());
                announce(room);
                room.tellPresent(true);
                refresh(notice.table(), room);
            }
            case HERE -> {
                room.sawHere(notice.socket(), notice.seat());
                room.tellPresent(false);
            }
            case LEFT -> {
                room.sawLeave(notice.socket());
                room.tellPresent(false);
            }
        }
    }

    private void announce(Room room) {
        for (Guest guest : room.guests()) {
            room.sawHere(guest.name, guest.seat);
            otherServers.accept(guest.notice(Kind.HERE));
        }
    }

    private void refresh(String table, Room room) {
        room.refresh(refreshers, () -> tables.find(table).now());
    }

    /** Makes up for any notice that was lost, as when a server was killed just after a commit. */
    void beat() {
        rooms.forEach((table, room) -> {
            announce(room);
            room.forgetSilent(limits.silence());
            room.tellPresent(true);
            refresh(table, room);
        });
    }

    @Override
    public void close() {
        refreshers.shutdownNow();
    }
}
