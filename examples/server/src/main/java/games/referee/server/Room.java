package games.referee.server;

import games.referee.table.Table;
import io.javalin.http.HttpStatus;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;

/** One table's sockets on this server, and who is at the table on any server. */
final class Room {
    private record Presence(int seat, long heardAt) {}

    private final java.util.List<Guest> guests = new CopyOnWriteArrayList<>();
    private final Map<String, Presence> present = new ConcurrentHashMap<>();
    private final AtomicReference<Seq<Integer>> toldPresent = new AtomicReference<>(List.empty());
    private final AtomicBoolean isRefreshDue = new AtomicBoolean();
    private final Object refreshing = new Object();

    Seq<Guest> guests() {
        return List.ofAll(guests);
    }

    void add(Guest guest) {
        guests.add(guest);
    }

    /** Tells whether the room is now empty. */
    boolean remove(Guest guest) {
        guests.remove(guest);
        return guests.isEmpty();
    }

    /** Closes all but the newest {@code kept} of a seat's sockets, and never the one with the name {@code spared}. */
    void makeWay(int seat, int kept, String spared) {
        guests().filter(guest -> guest.seat == seat && !guest.name.equals(spared))
                .dropRight(kept)
                .forEach(guest -> guest.socket.refuse(
                        new Refusal(HttpStatus.CONFLICT, "replaced", "This seat has been taken up somewhere else.")));
    }

    void relay(int seat, String packet) {
        guests().filter(guest -> guest.seat != seat)
                .forEach(guest -> guest.socket.send(
                        "packet", new Fields().with("seat", seat).with("packet", packet)));
    }

    void sawHere(String socket, int seat) {
        present.put(socket, new Presence(seat, System.nanoTime()));
    }

    void sawLeave(String socket) {
        present.remove(socket);
    }

    /** A server that was killed has not said that its sockets left. */
    void forgetSilent(Duration silence) {
        present.values().removeIf(each -> System.nanoTime() - each.heardAt() > silence.toNanos());
    }

    synchronized void tellPresent(boolean evenIfSame) {
        Seq<Integer> seats =
                List.ofAll(present.values()).map(Presence::seat).distinct().sorted();
        if (!seats.equals(toldPresent.getAndSet(seats)) || evenIfSame) {
            guests.forEach(guest -> guest.socket.send("present", new Fields().with("seats", seats)));
        }
    }

    /** Brings every socket up to date soon. Calls that come while one is waiting are served by it. */
    void refresh(Executor executor, Supplier<Table<?, ?, ?>> now) {
        if (isRefreshDue.getAndSet(true)) {
            return;
        }
        executor.execute(() -> {
            synchronized (refreshing) {
                isRefreshDue.set(false);
                // Taken first, so that nobody is shown a table from before they joined.
                Seq<Guest> waiting = guests();
                try {
                    Table<?, ?, ?> table = now.get();
                    waiting.forEach(guest -> guest.tell(table));
                } catch (RuntimeException e) {
                    Refusal refusal = Refusal.from(e);
                    waiting.forEach(guest -> guest.socket.refuse(refusal));
                }
            }
        });
    }
}
