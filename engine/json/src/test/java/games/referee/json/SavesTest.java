package games.referee.json;

import static org.assertj.core.api.Assertions.assertThat;

import games.referee.core.Match;
import org.junit.jupiter.api.Test;

class SavesTest {
    private static final Match<Climb.State, Climb.Action, Climb.Event> MATCH = Climb.midGame();
    private static final String SAVE = Saves.write(Climb.GAME, MATCH);

    @Test
    void keepsThePositionAndTheHistory() {
        var loaded = Saves.read(Climb.RULE_SET, SAVE).get();

        assertThat(loaded.warnings()).isEmpty();
        assertThat(loaded.match().state()).isEqualTo(MATCH.state());
        assertThat(loaded.match().history()).isEqualTo(MATCH.history());
        assertThat(Replays.read(Climb.RULE_SET, SAVE).get().match().state()).isEqualTo(MATCH.state());
    }
}
