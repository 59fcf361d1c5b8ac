package games.referee.table;

import static org.assertj.core.api.Assertions.assertThat;

import games.referee.core.Game;
import games.referee.core.Rng;
import games.referee.table.Toys.Bid;
import games.referee.table.Toys.Move;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Random;
import java.util.function.IntFunction;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.statistics.Statistics;

class RollbackProperties {
    private static final int ROUNDS = 30;
    private static final Move IDLE = new Bid(List.of(0));

    /** Peers with uneven clocks and terms, on a network that delays, drops, repeats and reorders. */
    private static final class Network {
        private record Sent(int from, int to, int due, String text) {}

        final ArrayList<Rollback<Seq<Integer>, Move, String>> peers = new ArrayList<>();
        final ArrayList<ArrayList<String>> certain = new ArrayList<>();
        final HashMap<Seq<Integer>, Integer> bids = new HashMap<>();
        final HashSet<String> met = new HashSet<>();
        private final ArrayList<Sent> flying = new ArrayList<>();
        private final Random random;
        private final int[] delays;
        private final int window;
        private int now;

        Network(long seed, int seats, int checkEvery, IntFunction<Game<?, Seq<Integer>, Move, String>> games) {
            random = new Random(seed);
            delays = random.ints(seats, 0, 4).toArray();
            window = 1 + random.nextInt(8);
            for (int seat = 0; seat < seats; seat++) {
                peers.add(Rollback.builder(games.apply(seat), seat, IDLE)
                        .inputDelay(delays[seat])
                        .window(window)
                        .checkEvery(checkEvery)
                        .start(Rng.seeded(seed)));
                certain.add(new ArrayList<>());
            }
        }

        void tick() {
            now++;
            assertThat(now).as("the peers make progress").isLessThan(2_000);
            for (Sent sent : List.ofAll(flying).filter(sent -> sent.due == now)) {
                keep(sent.to, peers.get(sent.to).receive(sent.from, sent.text).get());
            }
            flying.removeIf(sent -> sent.due == now);
            for (int seat = 0; seat < peers.size(); seat++) {
                if (random.nextInt(5) > 0) {
                    advance(seat);
                }
            }
        }

        private void advance(int seat) {
            var before = peers.get(seat);
            int bid = random.nextInt(4);
            var after = before.advance(new Bid(List.of(bid)));
            keep(seat, after);
            assertThat(after.frame()).isEqualTo(before.frame() + (before.isStalled() ? 0 : 1));
            assertThat(after.frame() - after.confirmedFrame()).isBetween(0, window);
            if (before.isStalled()) {
                met.add("stall");
            } else {
                // 3 is no legal bid, so it must count as idle.
                bids.put(List.of(seat, before.frame() + delays[seat]), bid % 3);
            }
            if (after.confirmedFrame() == before.frame()
                    && !after.confirmedState().equals(before.state())) {
                met.add("misprediction");
            }
            for (int to = 0; to < peers.size(); to++) {
                for (int copies = to == seat ? 0 : random.nextInt(3); copies > 0; copies--) {
                    flying.add(new Sent(seat, to, now + 1 + random.nextInt(6), after.packet()));
                }
            }
        }

        private void keep(int seat, Rollback<Seq<Integer>, Move, String> session) {
            peers.set(seat, session);
            session.certainEvents().forEach(certain.get(seat)::add);
        }
    }

    @Property(tries = 30, seed = "1")
    void everyPeerEndsAsTheSameInputsPlayedLocally(@ForAll long seed, @ForAll @IntRange(min = 2, max = 3) int seats) {
        var game = Toys.auction(seats, ROUNDS, -1);
        var network = new Network(seed, seats, 4, seat -> game);
        while (network.peers.stream().anyMatch(peer -> peer.confirmedFrame() < ROUNDS + 4)) {
            network.tick();
        }
        var local = game.start(seed);
        var events = new ArrayList<String>();
        for (int frame : List.range(0, ROUNDS)) {
            Seq<Integer> bids = List.range(0, seats).map(seat -> network.bids.getOrDefault(List.of(seat, frame), 0));
            local = local.play(new Bid(bids)).get();
            local.events().forEach(events::add);
        }
        for (int seat = 0; seat < seats; seat++) {
            assertThat(network.peers.get(seat).state()).isEqualTo(local.state());
            assertThat(network.peers.get(seat).desync()).isEmpty();
            assertThat(network.certain.get(seat)).isEqualTo(events);
        }
        for (String trouble : List.of("stall", "misprediction")) {
            Statistics.label(trouble)
                    .collect(network.met.contains(trouble))
                    .coverage(coverage -> coverage.check(true).percentage(share -> share > 50));
        }
    }

    @Property(tries = 20, seed = "2")
    void bothPeersNameTheFirstFrameThatDiffers(
            @ForAll long seed,
            @ForAll @IntRange(max = ROUNDS - 1) int faulty,
            @ForAll @IntRange(min = 1, max = 4) int every) {
        var network = new Network(seed, 2, every, seat -> Toys.auction(2, ROUNDS, seat == 0 ? -1 : faulty));
        while (network.peers.stream().anyMatch(peer -> peer.desync().isEmpty())) {
            network.tick();
        }
        for (var peer : network.peers) {
            assertThat(peer.desync().get().frame()).isEqualTo((faulty / every + 1) * every);
            assertThat(peer.desync().get().parts().keySet()).contains("board").doesNotContain("dice");
            assertThat(peer.isStalled()).isTrue();
        }
    }
}
