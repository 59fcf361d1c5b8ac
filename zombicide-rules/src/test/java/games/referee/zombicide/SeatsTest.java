package games.referee.zombicide;

import static games.referee.zombicide.Positions.CLASSIC;
import static games.referee.zombicide.Positions.END_ROUND;
import static games.referee.zombicide.Positions.given;
import static games.referee.zombicide.Positions.party;
import static org.assertj.core.api.Assertions.assertThat;

import games.referee.core.Seats;
import games.referee.zombicide.ZombicideAction.Search;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.collection.TreeMap;
import org.junit.jupiter.api.Test;

class SeatsTest {
    private static final ZombicideConfig PAIR = party(CLASSIC, "Ana", "Bo");
    private static final Seats<ZombicideState, ZombicideAction> SEATS =
            ZombicideRules.ruleSet().game(PAIR).seats();

    private static Seq<String> playedBy(ZombicideState state, int seat) {
        return SEATS.moves(state, seat).filter(Search.class::isInstance).map(move -> ((Search) move).survivor());
    }

    @Test
    void thoseWhoJoinAreDealtRoundTheSeats() {
        var state = given(PAIR, "join Cy; join Di; join Ed").state();

        assertThat(SEATS.count()).isEqualTo(2);
        assertThat(playedBy(state, 0)).containsExactly("Ana", "Cy", "Ed");
        assertThat(playedBy(state, 1)).containsExactly("Bo", "Di");
    }

    @Test
    void theRoundEndsWhenEverySeatWithALivingSurvivorSaysSo() {
        var first = TreeMap.of(0, END_ROUND);

        assertThat(SEATS.join(given(PAIR, "").state(), first)).isEmpty();
        assertThat(SEATS.join(given(PAIR, "").state(), first.put(1, END_ROUND))).containsExactly(END_ROUND);
        assertThat(SEATS.join(given(PAIR, "wound Bo 3").state(), first)).containsExactly(END_ROUND);
        assertThat(SEATS.join(given(PAIR, "wound Bo 3; join Cy; join Di").state(), first))
                .isEmpty();
    }

    @Test
    void allWinTogether() {
        var state = given(PAIR, "wound Ana 3; award Bo 150").state();

        assertThat(List.of(0, 1)).allMatch(seat -> SEATS.hasWon(state, seat));
    }
}
