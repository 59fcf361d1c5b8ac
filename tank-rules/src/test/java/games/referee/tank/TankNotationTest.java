package games.referee.tank;

import static org.assertj.core.api.Assertions.assertThat;

import games.referee.core.Rejection;
import io.vavr.collection.Seq;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TankNotationTest {
    private static final TankNotation NOTATION = TankNotation.INSTANCE;

    @ParameterizedTest
    @CsvSource({
        "tick, tick",
        " TICK  Left   FIRE , tick left fire",
        "tick fire up, tick up fire",
        "tick up/down fire, tick up / down fire",
        "tick / fire, tick / fire",
        "tick up /, tick up",
        "Pause, pause",
        "resume, resume",
        "quit, quit"
    })
    void eachSpellingHasOneWrittenForm(String typed, String written) {
        assertThat(NOTATION.format(NOTATION.parse(typed).get())).isEqualTo(written);
        assertThat(NOTATION.parseAll(typed).get())
                .containsExactly(NOTATION.parse(written).get());
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 30, 216_000})
    void aCountRepeatsATickAtAConsoleOnly(int count) {
        Seq<TankAction> actions =
                NOTATION.parseAll("tick " + count + " up / fire").get();
        assertThat(actions.size()).isEqualTo(count);
        assertThat(actions.last()).isEqualTo(new TankAction.Tick(Arena.UP, TankInput.FIRE));
        assertThat(NOTATION.parse("tick " + count).getLeft().message()).contains("several actions");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "tick 0 | bad-argument | from 1 to 216000, but is '0'",
                "tick -3 | bad-argument | but is '-3'",
                "tick 216001 | bad-argument | but is '216001'",
                "tick 99999999999999999999 | bad-argument | whole number",
                "tick 1.5 | bad-argument | whole number",
                "tick lft | bad-argument | Did you mean 'left'?",
                "tick up down | bad-argument | one direction at most",
                "tick fire fire | bad-argument | once at most",
                "tick up / down / left | bad-argument | two players at most",
                "pause 3 | bad-argument | Write it as: pause.",
                "tik | unknown-command | Did you mean 'tick'?"
            })
    void badLinesAreRefusedWithTheCause(String line, String code, String cause) {
        Rejection rejection = NOTATION.parseAll(line).getLeft();
        assertThat(rejection.code()).isEqualTo(code);
        assertThat(rejection.message()).contains(cause);
    }
}
