package games.referee.server;

import io.javalin.websocket.WsConfig;
import io.javalin.websocket.WsContext;
import io.javalin.websocket.WsMessageContext;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The WebSocket side of the protocol. A token comes in the first message, as a URL would end up in a proxy's log. */
final class Sockets {
    private final Map<WsContext, Socket> sockets = new ConcurrentHashMap<>();
    private final Map<WsContext, Guest> guests = new ConcurrentHashMap<>();
    private final Rate messages = new Rate(Limits.MESSAGES_A_SECOND, Duration.ofSeconds(1), "messages a second");
    private final Tables tables;
    private final Rooms rooms;
    private final Limits limits;

    Sockets(Tables tables, Rooms rooms, Limits limits) {
        this.tables = tables;
        this.rooms = rooms;
        this.limits = limits;
    }

    void addTo(WsConfig route) {
        route.onConnect(this::open);
        route.onMessage(this::hear);
        route.onPong(ws -> {
            // A socket that has shown no token is left to time out.
            Guest guest = guests.get(ws);
            if (guest != null) {
                guest.socket.heard();
            }
        });
        route.onClose(this::close);
        route.onError(this::close);
    }

    private void open(WsContext ws) {
        Socket socket = new Socket(ws.session);
        sockets.put(ws, socket);
        if (sockets.size() > Limits.SOCKETS) {
            socket.refuse(Refusal.busy("This server holds at most " + Limits.SOCKETS + " sockets."));
        }
    }

    private void hear(WsMessageContext ws) {
        Socket socket = sockets.get(ws);
        if (socket == null || !socket.isOpen()) {
            return;
        }
        try {
            messages.spend(ws.sessionId());
            Guest guest = guests.get(ws);
            if (guest == null) {
                seat(ws, socket);
            } else {
                String packet = Body.read(ws.message(), "packet").text("packet", Limits.BODY_BYTES);
                rooms.publish(guest.notice(Notice.Kind.PACKET, packet));
            }
            socket.heard();
        } catch (RuntimeException e) {
            socket.refuse(Refusal.from(e));
        }
    }

    private void seat(WsMessageContext ws, Socket socket) {
        Body body = Body.read(ws.message(), "token", "step", "alone");
        LiveTable<?, ?, ?> live = tables.find(ws.pathParam("id"));
        int seat = live.seatOf(body.text("token", Limits.ID_LENGTH));
        Guest guest =
                new Guest(socket, live.id(), seat, body.optionalNumber("step").getOrElse(-1L));
        boolean isAlone = body.flag("alone");
        socket.send("seated", live.describe().with("seat", seat));
        guests.put(ws, guest);
        rooms.join(guest, isAlone);
        // It may have closed meanwhile, when there was no guest to send away.
        if (!socket.isOpen()) {
            guests.remove(ws);
            rooms.leave(guest);
        }
    }

    private void close(WsContext ws) {
        sockets.remove(ws);
        Guest guest = guests.remove(ws);
        if (guest != null) {
            rooms.leave(guest);
        }
    }

    void beat() {
        sockets.values().forEach(socket -> socket.ping(limits.silence()));
    }
}
