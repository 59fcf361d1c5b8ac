package games.referee.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import games.referee.core.grid.Direction;
import games.referee.core.grid.Position;
import io.vavr.collection.LinkedHashMap;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RecordNotationTest {
    sealed interface Act {}

    enum Plain implements Act {
        GIVE_UP
    }

    record PlacePiece(Position at, Direction facing, boolean hidden) implements Act {}

    record Say(String to, Option<Long> count) implements Act {
        Say {
            Require.that(!to.isEmpty(), "to", "must not be empty");
        }
    }

    record Shut(Seq<Integer> tiles) implements Act {}

    record Below(Hunt.Action action) implements Act {}

    record Weigh(double kilos) {}

    private final Notation<Act> notation = Notation.ofRecords(
            Act.class, LinkedHashMap.of(Hunt.Action.class, Hunt.ruleSet().notation()));

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "Give Up|give-up",
                "place-piece 1 -2 LEFT true|place-piece 1 -2 left true",
                "say \"Ann Lee\"|say \"Ann Lee\"",
                "say Bo 5000000000|say Bo 5000000000",
                "shut|shut",
                "shut 1  2 +3|shut 1 2 3",
                "below SPAWN 2|below spawn 2"
            })
    void readsAndWrites(String typed, String written) {
        Act action = notation.parse(typed).get();
        assertThat(notation.format(action)).isEqualTo(written);
        assertThat(notation.parse(written).get()).isEqualTo(action);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "place-piece 1|Y is missing. Write it as: place-piece X Y FACING HIDDEN.",
                "place-piece 1 2 up maybe|HIDDEN must be one of true, false, but is 'maybe'.",
                "shut 1 x|TILES must be a whole number, but is 'x'. Write it as: shut [TILES...].",
                "shut 5000000000|TILES must be from",
                "say a 1 2|Write it as: say TO [COUNT].",
                "say \"\"|to: must not be empty",
                "below shot|Unknown command 'shot'. Did you mean 'shoot'?",
                "shot|Unknown command 'shot'. Did you mean 'shut'?"
            })
    void namesWhatIsWrong(String typed, String message) {
        assertThat(notation.parse(typed).getLeft().message()).startsWith(message);
    }

    @Test
    void refusesATypeThatItCannotWrite() {
        assertThatThrownBy(() -> Notation.ofRecords(Weigh.class)).hasMessageStartingWith("double: has no notation");
    }
}
