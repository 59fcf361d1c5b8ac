package games.referee.harness;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class WordWrapTest {
    @Test
    void proseBreaksBetweenWords() {
        assertThat(WordWrap.rows("The rat bites you twice.", 13)).containsExactly("The rat bites", "  you twice.");
    }

    @Test
    void aTableGoesOnUnderItsLastColumn() {
        assertThat(WordWrap.rows("undo   Take back the last action", 21))
                .containsExactly("undo   Take back the", "       last action");
    }

    @Test
    void aColumnTooFarRightIsNotKept() {
        assertThat(WordWrap.rows("undo             Take it back", 21))
                .containsExactly("undo             Take", "  it back");
    }

    @Test
    void aLongWordIsCutButNeverACharacter() {
        assertThat(WordWrap.rows("abcdefghij", 6)).containsExactly("abcdef", "  ghij");
        assertThat(WordWrap.rows("abcde🧟f", 6)).containsExactly("abcde", "  🧟f");
    }

    @Test
    void anUnknownWidthLeavesTheLineWhole() {
        assertThat(WordWrap.rows("The rat bites.", 0)).containsExactly("The rat bites.");
    }
}
