package games.referee.harness;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HarnessTest {
    @Test
    void listsGamesPresetsBotsAndCommands() {
        Run run = Run.of();

        assertThat(run.exitCode()).isZero();
        assertThat(run.out())
                .contains("dungeon", "pig", "tank", "zombicide", "faulty", "kata", "explorer", "mcts")
                .containsPattern("(?m)^ +play ")
                .containsPattern("(?s)\nGames\n.*  tank .*\nSmall tabletop games\n.*  pig .*  tic-tac-toe ")
                .contains("check-level", "replay", "config");
    }

    @Test
    void helpHasTwoSpellings() {
        assertThat(Run.of("help", "play")).isEqualTo(Run.of("play", "--help"));
        assertThat(Run.of("play", "--help").out()).contains("--seed", "--bot");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            paly pig                               | Did you mean 'play'?
            pig                                    | Did you mean 'play pig'?
            play                                   | or a file such as MyGame.java
            play dungon                            | Did you mean 'dungeon'?
            play pig extra                         | Unexpected argument 'extra'
            play pig --sed 1                       | Did you mean '--seed'?
            play pig --seed 9223372036854775808    | --seed
            play pig --seed 1 --seed 2             | --seed
            play pig --dice 0,1                    | --dice: '0,1'
            play pig --dice seeded:4               | --dice: 'seeded:4'
            play pig --bot nobody                  | hold-at-20
            play pig --set goal=0                  | --set: goal: must be from 1
            play pig --set gaol=5                  | gaol
            play pig --set goal                    | KEY=VALUE
            play pig --level x.txt                 | has no level files
            play pig --history -1                  | --history
            play pig --max-actions 5               | needs --bot
            play tank --preset survivl             | Did you mean 'survival'?
            play dungeon --legend G=down           | need --level
            play pig --load x --set goal=5         | cannot go with
            play pig --load x --dice highest       | cannot go with
            play pig --load x --seed 1             | only for a --bot
            play pig --save x --record ./x         | a file each
            check-level dungeon                    | FILE
            check-level dungeon x --legend G       | --legend
            replay                                 | FILE
            MyGame.java                            | Did you mean 'play MyGame.java'?
            test pig --dice highest                | cannot go with --dice
            test pig --games 0                     | 1 or more
            """)
    void wrongUsageExitsWith2(String arguments, String message) {
        Run run = Run.of((Object[]) arguments.split(" "));

        assertThat(run.err()).contains(message);
        assertThat(run.exitCode()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
    }

    @Test
    void argumentsCannotSteerTheTerminalOrFillIt() {
        Run run = Run.of("play", "pig", "--seed", "\033[2J" + "9".repeat(100_000));

        assertThat(run.err()).contains("<U+001B>").doesNotContain("\033").hasSizeLessThan(500);
    }

    @ParameterizedTest
    @CsvSource({"Broken pipe, 0, ''", "No space left, 1, Cannot write the output: No space left."})
    void onlyAClosedPipeEndsQuietly(String cause, int exitCode, String message) {
        OutputStream failing = new OutputStream() {
            @Override
            public void write(int unused) throws IOException {
                throw new IOException(cause);
            }
        };
        var err = new ByteArrayOutputStream();

        assertThat(Harness.run(Io.of(InputStream.nullInputStream(), failing, err), "play", "pig"))
                .isEqualTo(exitCode);
        assertThat(err.toString(UTF_8).strip()).isEqualTo(message);
    }

    @Test
    void aGarbledArgumentIsRefusedWithTheCause() {
        Run run = Run.of("config", "zombicide", "--set", "survivors=Jo\ufffd\ufffdo");

        assertThat(run.exitCode()).isEqualTo(2);
        assertThat(run.err()).contains("survivors=Jo", "garbled", "LC_ALL=C.UTF-8");
        assertThat(run.out()).isEmpty();
    }
}
