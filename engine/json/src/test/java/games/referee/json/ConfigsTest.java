package games.referee.json;

import static games.referee.json.Edits.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import games.referee.core.Dice;
import games.referee.core.grid.Direction;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ConfigsTest {
    private static final Party BASE =
            Party.builder().high(9).startedAt(Option.some(7L)).build();

    @Test
    void aMissingKeyKeepsTheBaseAtAnyDepth() {
        Party read = Configs.read(BASE, """
                {"hero": {"hp": 20}, "guards": {"up": {"hp": 1}}, "goal": {"y": 5}, "names": ["Bo"]}""").get();

        assertThat(read)
                .isEqualTo(Party.builder()
                        .from(BASE)
                        .hero(new Party.Hero(20, Dice.of("1d6")))
                        .guards(io.vavr.collection.TreeMap.of(Direction.UP, new Party.Hero(1, Dice.of("1d8"))))
                        .goal(new Party.Goal.Reach(1, 5))
                        .names(Vector.of("Bo"))
                        .build());
    }

    @Test
    void anotherMemberOfAFamilyReplacesTheOldOne() {
        assertThat(Configs.read(BASE, "{\"goal\": {\"type\": \"last-out\", \"rounds\": 3}}")
                        .get()
                        .goal())
                .isEqualTo(new Party.Goal.LastOut(3));
    }

    @Test
    void aWrittenConfigReadsBack() {
        assertThat(Configs.read(Party.builder().build(), Configs.write(BASE)).get())
                .isEqualTo(BASE);
        assertThat(Configs.write(Party.builder().build())).doesNotContain("startedAt", "span");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void readsEachEncodingWithOrWithoutAMark(String charset) {
        for (String mark : List.of("", "\ufeff")) {
            byte[] bytes = (mark + "{\r\n\"names\": [\"Оксана\"]\r\n}\r\n").getBytes(Charset.forName(charset));

            assertThat(Configs.read(BASE, bytes).get().names()).containsExactly("Оксана");
        }
    }

    @Test
    void doesNotGuessAtAnotherEncoding() {
        byte[] bytes = "{\n\"names\": [\"João\"]}".getBytes(StandardCharsets.ISO_8859_1);

        assertThat(assertRefused(Configs.read(BASE, bytes), "bad-encoding", "", "UTF-8")
                        .message())
                .startsWith("line 2, column 14");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {"hihg": 1}                          | unknown-key   | hihg             | Did you mean 'high'?
            {"hero": {"mana": 1}}                | unknown-key   | hero.mana        | The keys are: hp, attack
            {"span": 1}                          | unknown-key   | span             | unknown key
            {"low": null}                        | null-value    | low              | but is null
            {"startedAt": null}                  | null-value    | startedAt        | Leave the key out
            {"names": ["Ana", null]}             | null-value    | names[1]         | must be a string
            {"guards": {"up": null}}             | null-value    | guards.up        | must be an object
            {"low": 1, "low": 2}                 | duplicate-key | low              | duplicate
            {"guards": {"up": {}, "UP": {}}}     | duplicate-key | guards.up        | duplicate
            {"low": "1"}                         | wrong-type    | low              | but is the string '1'
            {"low": 1.5}                         | wrong-type    | low              | a whole number
            {"low": 1e-999999999}                | wrong-type    | low              | a whole number
            {"low": 1e999999999}                 | invalid-value | low              | out of range
            {"low": 2147483648}                  | invalid-value | low              | out of range
            {"fog": 1}                           | wrong-type    | fog              | true or false
            []                                   | wrong-type    | ``               | must be an object
            {"low": 10}                          | invalid-value | low              | must not be above high
            {"hero": {"hp": 900}}                | invalid-value | hero.hp          | from 1 to 100, but is 900
            {"hero": {"attack": "2x6"}}          | invalid-value | hero.attack      | 2x6
            {"guests": [{"hp": 1}]}              | missing-key   | guests[0].attack | is missing
            {"guards": {"rigth": {}}}            | invalid-value | guards.rigth     | Did you mean 'right'?
            {"goal": {"type": "java.io.File"}}   | invalid-value | goal.type        | one of last-out, reach
            {"startedAt": 9007199254740993}      | invalid-value | startedAt        | may have been rounded
            {"startedAt": "9223372036854775808"} | invalid-value | startedAt        | 64 bits
            {"low": 1,}                          | bad-syntax    | low              | a comma is left over
            {"names": ["a",]}                    | bad-syntax    | names[1]         | a comma is left over
            {"names": [Ana]}                     | bad-syntax    | names[0]         | 'Ana' is not a value
            {/* low */}                          | bad-syntax    | ``               | comments are not allowed
            {} {}                                | bad-syntax    | ``               | more text after
            {"hero": {"hp":                      | cut-off       | hero.hp          | cut off
            {"fog": tr                           | cut-off       | fog              | cut off
            ``                                   | cut-off       | ``               | is empty
            """)
    void refusesWithThePlaceAndTheCause(String json, String code, String path, String words) {
        assertRefused(Configs.read(BASE, json), code, path, words);
    }

    @Test
    void aMessageNamesTheFileTheLineAndTheColumn(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("party.json"), "{\n  \"low\" 1\n}");

        assertThat(Configs.read(BASE, file).getLeft().message())
                .isEqualTo(file + ": line 2, column 9: low: this is not valid JSON: unexpected character ('1'):"
                        + " was expecting a colon to separate field name and value");
    }
}
