package games.referee.core.level;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HexFormat;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DecodingTest {
    @ParameterizedTest
    @CsvSource({
        "'', ''",
        "23c3a5, #å",
        "23efbfbd, #\ufffd",
        "2380e59f, #€åŸ",
        "ff, ÿ",
        "81239d23, \u0081#\u009d#",
        "fffe23003dd842de, #🙂",
        "feff0023d83dde42, #🙂"
    })
    void readsWhatEditorsWrite(String hex, String text) {
        assertThat(Decoding.decode(HexFormat.of().parseHex(hex)).get()).isEqualTo(text);
    }

    @ParameterizedTest
    @CsvSource({"fffe23, UTF-16", "feff0023d83d, UTF-16", "feffd83d0023, UTF-16", "efbbbf23e5, UTF-8"})
    void aMarkThatTheRestBeliesIsRefused(String hex, String charset) {
        assertThat(Decoding.decode(HexFormat.of().parseHex(hex)).getLeft()).contains("marked as " + charset);
    }
}
