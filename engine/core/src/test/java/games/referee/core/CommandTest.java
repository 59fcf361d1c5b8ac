package games.referee.core;

import static org.assertj.core.api.Assertions.assertThat;

import io.vavr.collection.List;
import io.vavr.collection.Seq;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CommandTest {
    @Test
    void splitsAtSpacesAndKeepsQuotedNames() {
        Command command =
                Command.parse("\ufeff  ATTACK\t\"Åsa Öberg\"\u00a0Z1 ").get();
        assertThat(command).isEqualTo(new Command("attack", List.of("Åsa Öberg", "Z1")));
        assertThat(command.keyword(1)).isEqualTo("z1");
        assertThat(command.keyword(2)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"Ana", "Åsa Öberg", ""})
    void aWordReadsBack(String name) {
        assertThat(Command.parse("join " + Command.word(name)).get().arguments())
                .containsExactly(name);
    }

    @Test
    void badLinesAreRejected() {
        assertThat(Command.parse(" ").getLeft().code()).isEqualTo("unknown-command");
        assertThat(Command.parse("join \"Ana").getLeft())
                .hasToString("bad-argument: The quote at column 6 is never closed.");
        assertThat(Command.parse("x".repeat(Command.MAX_LENGTH)).isRight()).isTrue();
        assertThat(Command.parse("x".repeat(Command.MAX_LENGTH + 1)).getLeft().code())
                .isEqualTo("line-too-long");
    }

    @Test
    void aKnownVerbIsShownItsUsage() {
        Seq<Usage> usages = List.of(new Usage("buy armor", ""), new Usage("buy reactor", ""), new Usage("grab", ""));
        assertThat(Command.parse("buy luck").get().mismatch(usages))
                .hasToString("bad-argument: Write it as: buy armor, or buy reactor.");
    }

    @ParameterizedTest
    @CsvSource({
        "End Round, end-round",
        "end won, end won",
        "set galaxy isop, set-galaxy isop",
        "give up, give up",
        "set stat, set stat",
        "end round now, end round now"
    })
    void takesASpaceForAHyphenWhereOnlyOneCommandCanBeMeant(String line, String read) {
        var usages = List.of("end-round", "end won|lost", "set-galaxy NAME", "give ITEM", "give-up")
                .map(syntax -> new Usage(syntax, ""));
        assertThat(Command.parse(line, usages).get().line()).isEqualTo(read);
    }
}
