package games.referee.tank;

import static org.assertj.core.api.Assertions.assertThat;

import games.referee.core.Game;
import games.referee.core.Seats;
import io.vavr.collection.HashMap;
import org.junit.jupiter.api.Test;

class SeatsTest {
    private final Game<TankConfig, TankState, TankAction, TankEvent> game =
            TankRules.ruleSet().game(TankConfig.builder().players(2).build());
    private final Seats<TankState, TankAction> seats = game.seats();
    private final TankState start = game.start(1).state();

    @Test
    void eachPlayerHasASeatOnOneSide() {
        assertThat(seats.toMove(start)).containsExactly(0, 1);
        assertThat(seats.isCooperative()).isTrue();
        assertThat(TankRules.ruleSet().game().seats().count()).isEqualTo(1);
    }

    @Test
    void bothSeatsMoveAsIfAloneAndTheirMovesJoinIntoOneTick() {
        TankAction up = new TankAction.Tick(Arena.UP);
        assertThat(seats.join(start, HashMap.of(0, up))).isEmpty();
        assertThat(seats.join(start, HashMap.of(0, new TankAction.Tick(TankInput.FIRE), 1, up)))
                .containsExactly(new TankAction.Tick(TankInput.FIRE, Arena.UP));
    }

    @Test
    void onlyTheFirstSeatPausesOrQuits() {
        assertThat(seats.moves(start, 0).removeAll(seats.moves(start, 1)))
                .containsExactly(new TankAction.Pause(), new TankAction.Quit());
        assertThat(seats.moves(start, 1)).hasSize(10);
    }
}
