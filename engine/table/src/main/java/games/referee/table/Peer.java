package games.referee.table;

import games.referee.core.Require;
import io.vavr.collection.Vector;

/**
 * What a rollback session knows of one seat, its own included.
 *
 * @param moves the seat's move for each frame from the first, with no gap
 * @param has how many of our moves it is known to hold
 * @param agreed the frame after the last that we have compared with it and found alike
 * @param agrees the same, as it has told us
 */
record Peer<A>(Vector<A> moves, int has, int agreed, int agrees) {
    static <A> Peer<A> unheard() {
        return new Peer<>(Vector.empty(), 0, 0, 0);
    }

    Peer<A> withMoves(Vector<A> all) {
        return new Peer<>(all, has, agreed, agrees);
    }

    Peer<A> agreedAt(int frame) {
        return new Peer<>(moves, has, frame + 1, agrees);
    }

    /** Takes what is new in a packet, which may be late or a repeat. */
    Peer<A> hearing(Packet<A> packet, int ownSeat) {
        Require.that(
                packet.from() <= moves.size(),
                "from",
                "is " + packet.from() + ", but the move for frame " + moves.size() + " has not come");
        int known = Math.min(moves.size() - packet.from(), packet.moves().size());
        Require.that(
                moves.slice(packet.from(), packet.from() + known)
                        .equals(packet.moves().take(known)),
                "moves",
                "differ from those that were sent before for the same frames");
        return new Peer<>(
                moves.appendAll(packet.moves().drop(known)),
                Math.max(has, packet.has().get(ownSeat)),
                agreed,
                Math.max(agrees, packet.agreed().get(ownSeat)));
    }
}
