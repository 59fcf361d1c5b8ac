package games.referee.table;

import games.referee.core.Require;
import io.vavr.Tuple2;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.collection.TreeMap;
import io.vavr.collection.Vector;
import io.vavr.control.Option;

/**
 * The network's side of a rollback session: every seat's moves, who has acknowledged what, and the comparing of frames.
 *
 * @param seat our own
 * @param checks our confirmed frames that some peer, or we, have yet to compare
 */
record Exchange<A>(int seat, Vector<Peer<A>> peers, Vector<Check> checks, Option<Desync> desync) {
    /** The most for a window, and for an input delay. */
    static final int MOST_FRAMES = 120;

    /** No peer can be further than its window and delay, and ours, from what the other has acknowledged. */
    private static final int MOST_UNACKNOWLEDGED = 4 * MOST_FRAMES + 2;

    static <A> Exchange<A> among(int seats, int seat) {
        return new Exchange<>(seat, Vector.fill(seats, Peer.<A>unheard()), Vector.empty(), Option.none());
    }

    Vector<A> movesOf(int anySeat) {
        return peers.get(anySeat).moves();
    }

    /** For how many frames every seat's move is known. */
    int complete() {
        return peers.map(peer -> peer.moves().size()).min().get();
    }

    /** Each seat's move for a frame, where one that has not come is taken to be its last. */
    Map<Integer, A> movesAt(int frame, A idle) {
        Map<Integer, A> moves = TreeMap.empty();
        for (int each = 0; each < peers.size(); each++) {
            Vector<A> known = movesOf(each);
            moves = moves.put(each, known.isEmpty() ? idle : known.get(Math.min(frame, known.size() - 1)));
        }
        return moves;
    }

    /** A peer's lag as we see it, less ours as it sees it, leaves twice the difference between the clocks. */
    int lead() {
        return others().map(peer -> (movesOf(seat).size() - 2 * peer.moves().size() + peer.has()) / 2)
                .max()
                .getOrElse(0);
    }

    Exchange<A> withMoves(int anySeat, Vector<A> all) {
        return new Exchange<>(seat, peers.update(anySeat, peer -> peer.withMoves(all)), checks, desync);
    }

    Exchange<A> withCheck(Check check) {
        int needed = others().map(peer -> Math.min(peer.agreed(), peer.agrees()))
                .min()
                .getOrElse(check.frame());
        return new Exchange<>(
                seat, peers, checks.dropWhile(old -> old.frame() < needed).append(check), desync);
    }

    Packet<A> packet() {
        int from = others().map(Peer::has).min().getOrElse(movesOf(seat).size());
        int unchecked = others().map(Peer::agrees).min().getOrElse(Integer.MAX_VALUE);
        return packet(
                from,
                movesOf(seat).drop(from).take(MOST_UNACKNOWLEDGED),
                checks.dropWhile(check -> check.frame() < unchecked).take(MOST_UNACKNOWLEDGED));
    }

    /** All of one seat's moves that we hold. */
    Packet<A> record(int anySeat) {
        return packet(0, movesOf(anySeat), Vector.empty());
    }

    private Packet<A> packet(int from, Seq<A> moves, Seq<Check> told) {
        return new Packet<>(
                peers.map(peer -> peer.moves().size()),
                peers.map(Peer::agreed),
                from,
                moves,
                told.toSortedMap(Check::frame, Check::hashes));
    }

    Exchange<A> hearing(int sender, Packet<A> packet) {
        Peer<A> peer = peers.get(sender).hearing(packet, seat);
        int made = movesOf(seat).size();
        Require.that(peer.has() <= made, "has", "counts " + peer.has() + " of our moves, but we have made " + made);
        Require.that(
                peer.moves().size() <= made + MOST_UNACKNOWLEDGED, "moves", "run further ahead than any window allows");
        Option<Desync> found = desync;
        for (Tuple2<Integer, Map<String, Integer>> theirs : packet.checks()) {
            Option<Check> ours = checks.find(check -> check.frame() == theirs._1());
            if (ours.isDefined() && theirs._1() >= peer.agreed()) {
                Map<String, String> unlike = ours.get().unlike(theirs._2());
                if (!unlike.isEmpty()) {
                    found = found.orElse(Option.some(new Desync(theirs._1(), sender, unlike)));
                    break;
                }
                peer = peer.agreedAt(theirs._1());
            }
        }
        return new Exchange<>(seat, peers.update(sender, peer), checks, found);
    }

    private Seq<Peer<A>> others() {
        return peers.removeAt(seat);
    }
}
