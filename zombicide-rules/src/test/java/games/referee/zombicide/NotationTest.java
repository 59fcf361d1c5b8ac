package games.referee.zombicide;

import static games.referee.zombicide.Positions.COMPANION;
import static games.referee.zombicide.Positions.STREETS;
import static games.referee.zombicide.Positions.command;
import static games.referee.zombicide.Positions.given;
import static org.assertj.core.api.Assertions.assertThat;

import games.referee.core.Command;
import games.referee.core.Usage;
import games.referee.zombicide.ZombicideAction.Attack;
import games.referee.zombicide.ZombicideAction.Award;
import games.referee.zombicide.ZombicideAction.Swap;
import games.referee.zombicide.ZombicideEvent.SurvivorWounded;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NotationTest {
    private static final ZombicideNotation NOTATION = ZombicideNotation.INSTANCE;

    static final String EVERY_COMMAND =
            "join @; give @ axe; give @ food; give @ pistol; equip @ pistol for food; stow @ axe;"
                    + " equip @ axe; use @ food; move @ alley; attack @ z1 axe; attack @ z2; search @; discard @ axe; wound @ 2;"
                    + " heal @ 1; award @ 18; choose @ plus-one-damage; spend @; end-round;"
                    + " grant @ plus-one-life; spawn walker square; damage z5 1; damage z3 1 @; remove z4; end won";

    @ParameterizedTest
    @ValueSource(strings = {"João", "Åsa Öberg", "Оксана", "İlkay", "for", "z1", "O'Hara"})
    void everyCommandTakesAnyNameAndIsWrittenAsItIsRead(String name) {
        String commands = EVERY_COMMAND.replace("@", Command.word(name));
        assertThat(given(STREETS, commands).state().survivor(name).get().xp()).isEqualTo(19);
        Seq<String> lines = List.of(commands.split("; ", -1));
        assertThat(lines.map(line -> NOTATION.format(command(line)))).isEqualTo(lines);
        assertThat(lines.map(line -> Command.parse(line).get().verb()))
                .containsAll(NOTATION.usages().map(Usage::verb));
    }

    @Test
    void aSpaceStandsForAHyphen() {
        assertThat(command("end round")).isEqualTo(new ZombicideAction.EndRound());
    }

    @Test
    void caseAndSpacesDoNotMatterButNamesKeepTheirs() {
        assertThat(command("  ATTACK   Ana Z1 Axe ")).isEqualTo(new Attack("Ana", "z1", "axe"));
        assertThat(command("Equip Ana AXE FOR Food")).isEqualTo(new Swap("Ana", "axe", "food"));
        given(COMPANION, "join \"Åsa Öberg\"")
                .when(command("wound \" åSA  öberg\""))
                .thenEvents(new SurvivorWounded("Åsa Öberg", 1, 1));
        assertThat(command("heal Ana")).isEqualTo(command("heal Ana +1"));
        assertThat(command("award Ana 90")).isEqualTo(new Award("Ana", 90));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
        atack Ana z1 | unknown-command | Unknown command 'atack'. Did you mean 'attack'?
        award Ana | bad-argument | Write it as: award NAME N.
        join Åsa Öberg | bad-argument | Write it as: join NAME. A name with spaces goes in double quotes.
        equip Ana axe with food | bad-argument | Write it as: equip NAME ITEM [for ITEM]. A name with spaces goes in double quotes.
        wound Ana two | bad-argument | The amount must be a whole number, but is 'two'.
        wound Ana - | bad-argument | The amount must be a whole number, but is '-'.
        wound Ana 1.5 | bad-argument | The amount must be a whole number, but is '1.5'.
        award Ana 99999999999999999999 | amount-out-of-range | The amount must be from 1 to 1000000.
        """)
    void aBadLineSaysWhatIsWrong(String line, String code, String message) {
        assertThat(NOTATION.parse(line).getLeft().code()).isEqualTo(code);
        assertThat(NOTATION.parse(line).getLeft().message()).isEqualTo(message);
    }
}
