package games.referee.table;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import games.referee.core.ModException;
import games.referee.core.Rng;
import games.referee.table.Toys.Bid;
import games.referee.table.Toys.Move;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RollbackTest {
    private static final Rng DICE = Rng.seeded(1);
    private static final String HEAD = "rollback 1\nhas 0 0\nagreed 0 0\nfrom 0";

    private Rollback<Seq<Integer>, Move, String> first = seat(0).start(DICE);
    private Rollback<Seq<Integer>, Move, String> second = seat(1).start(DICE);

    private static Rollback.Builder<Seq<Integer>, Move, String> seat(int seat) {
        return Rollback.builder(Toys.auction(1_000), seat, bid(0));
    }

    private static Move bid(int amount) {
        return new Bid(List.of(amount));
    }

    private void playTogether(int frames) {
        for (int i = 0; i < frames; i++) {
            first = first.receive(1, second.packet()).get().advance(bid(i % 3));
            second = second.receive(0, first.packet()).get().advance(bid(i % 2));
        }
    }

    @Test
    void stallsAWindowAheadAndKnowsItsLead() {
        playTogether(20);
        assertThat(first.lead()).isZero();
        for (int i = 0; i < 20; i++) {
            first = first.advance(bid(1));
        }
        assertThat(first.isStalled()).isTrue();
        assertThat(first.frame() - first.confirmedFrame()).isEqualTo(8);
        assertThat(first.lead()).isGreaterThan(1);
    }

    @Test
    void predictsThatASeatRepeatsItsLastMove() {
        second = seat(1).inputDelay(0).start(DICE).advance(bid(2));
        first = first.receive(1, second.packet()).get().advance(bid(0)).advance(bid(0));
        Move both = new Bid(List.of(0, 2));
        assertThat(first.state())
                .isEqualTo(Toys.auction(9)
                        .start(1)
                        .playAll(List.of(both, both))
                        .get()
                        .state());
    }

    @Test
    void packetsStayShort() {
        playTogether(200);
        assertThat(first.packet().lines().count()).isLessThan(8);
    }

    @Test
    void findsADifferentSeedAndAHostsOwnPartAtOnce() {
        second = seat(1).compare("mood", state -> "glum").start(Rng.seeded(2));
        Desync desync = first.receive(1, second.packet()).get().desync().get();
        assertThat(desync.message()).isEqualTo("Out of step with seat 1 at frame 0, in: dice, mood.");
        assertThat(desync.parts().get("dice")).containsExactly("seeded:1");
    }

    @Test
    void aPeerRejoinsFromAnothersHistory() {
        playTogether(70);
        second = seat(1).rejoin(DICE, first.history()).get();
        assertThat(second.certainEvents()).hasSize(second.confirmedFrame()).hasSizeGreaterThan(68);
        playTogether(70);
        assertThat(List.of(first, second)).allSatisfy(peer -> {
            assertThat(peer.confirmedFrame()).isGreaterThan(135);
            assertThat(peer.desync()).isEmpty();
            assertThat(peer.packet().lines().count()).isLessThan(10);
        });
        String history = first.history();
        assertThat(seat(1).rejoin(DICE, history.substring(0, history.lastIndexOf('\n')))
                        .getLeft()
                        .message())
                .contains("lacks moves of seat 1");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "rollback 1|rollback 2|line 1: must be 'rollback 1'",
                "\\nfrom 0|\"\"|line 4: is missing",
                "has 0 0|has 0|line 2: has 1 numbers, not 2",
                "has 0 0|has 5 0|counts 5 of our moves, but we have made 0",
                "agreed 0 0|agreed 0 -1|line 3: must be at least 0",
                "from 0|from 99999999999|is not a 32-bit whole number",
                "from 0|from 3|the move for frame 0 has not come",
                "from 0|from 0\\nmove cheat|line 5: is a host action",
                "from 0|from 0\\nmove dance|line 5: Unknown command 'dance'",
                "from 0|from 0\\ncheck 0 board|must have NAME=HASH",
                "from 0|from 0\\nhello|must begin with 'move '"
            })
    void refusesABadPacketWithItsCause(String good, String bad, String cause) {
        var refusal = first.receive(1, HEAD.replace(good.translateEscapes(), bad.translateEscapes()))
                .getLeft();
        assertThat(refusal.code()).isEqualTo("bad-packet");
        assertThat(refusal.message()).contains(cause);
    }

    @Test
    void refusesWhatNoHonestPeerSends() {
        assertThat(first.receive(0, HEAD).getLeft().message()).contains("is our own");
        assertThat(first.receive(2, HEAD).getLeft().message()).contains("from 0 to 1");
        assertThat(first.receive(1, HEAD + "\nmove bid 1".repeat(500)).getLeft().message())
                .contains("further ahead");
        assertThat(first.receive(1, HEAD + "\nmove bid 1")
                        .flatMap(heard -> heard.receive(1, HEAD + "\nmove bid 2"))
                        .getLeft()
                        .message())
                .contains("differ from those that were sent before");
        assertThatThrownBy(() -> first.advance(new Toys.Cheat())).hasMessageContaining("host action");
    }

    @Test
    void aModsFaultCountsOnlyOnceItsFrameIsConfirmed() {
        var faulty = Toys.auction(9)
                .ruleSet()
                .variant("faulty")
                .on(String.class, (state, event, step) -> {
                    if (event.endsWith("and 0")) {
                        throw new IllegalStateException("no bid");
                    }
                    return List.empty();
                })
                .build()
                .game();
        var predicting = Rollback.builder(faulty, 0, bid(0)).start(DICE).advance(bid(0));
        assertThat(predicting
                        .receive(1, HEAD + "\nmove bid 1")
                        .get()
                        .advance(bid(0))
                        .certainEvents())
                .containsExactly("round 0: 0 and 1");
        assertThatThrownBy(
                        () -> predicting.receive(1, HEAD + "\nmove bid 0").get().advance(bid(0)))
                .isInstanceOf(ModException.class);
    }
}
