package com.example.sweep;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MainTest {
    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();

    @Test
    void runsInLocalModeWhenNoMasterIsNamed() {
        assertThat(run("tank --preset random --bot hunter --games 4 --tasks 2 --sweep player.lives=1,3"))
                .isZero();
        assertThat(out.toString().lines())
                .satisfiesExactly(
                        line -> assertThat(line).startsWith("player.lives=1: won "),
                        line -> assertThat(line).startsWith("player.lives=3: won 4 of 4, 100.00%"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            chess --bot random --games 1 --sweep a=1                  | Choose from: dungeon
            tank --preset easy --bot random --games 1 --sweep a=1     | There is no preset 'easy'
            tank --bot ace --games 1 --sweep players=1                | 'ace'
            tank --bot random --games 1 --sweep players=1,3           | players: must be from 1 to 2, but is 3
            tank --bot random --games 1 --sweep players               | --sweep: must be a key and its values
            tank --bot random --games 0 --sweep players=1             | --games: must be from 1
            """)
    void namesAMistake(String args, String message) {
        assertThat(run(args)).isEqualTo(2);
        assertThat(err.toString()).contains(message);
        assertThat(out.toString()).isEmpty();
    }

    private int run(String args) {
        return Main.run(new PrintWriter(out), new PrintWriter(err), args.split(" "));
    }
}
