package games.referee.harness.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import games.referee.core.Game;
import games.referee.harness.Games;
import games.referee.harness.play.Session;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import org.junit.jupiter.api.Test;

class PromptTest {
    private static <S, A, E> Session<S, A, E> session(Game<?, S, A, E> game) {
        return new Session<>(game, game.start(1), Option.none());
    }

    private static Seq<String> complete(Session<?, ?, ?> session, String line) {
        return Completions.after(
                List.ofAll(TypedLine.of(line, line.length()).words()).init(), session);
    }

    @Test
    void completesVerbsNamesZombiesAndItems() {
        Session<?, ?, ?> session = session(Games.named("zombicide").game());
        session.respond("join \"Åsa Öberg\"");

        assertThat(complete(session, "")).contains("attack", "award", "history", "save", "undo");
        assertThat(complete(session, "ATTACK \"Åsa Ö")).containsExactly("Ana", "Åsa Öberg");
        assertThat(complete(session, "attack \"åsa öberg\" ")).containsExactly("z1", "z2");
        assertThat(complete(session, "give Ana ")).contains("axe", "pistol");
        assertThat(complete(session, "equip Ana axe ")).containsExactly("for");
        assertThat(complete(session, "save ")).isEmpty();
    }

    @Test
    void completesAfterACount() {
        assertThat(complete(session(Games.named("tank").game()), "tick 30 ")).contains("up", "left");
    }

    @Test
    void aNameWithSpacesIsQuotedAndAPartOfOneIsLeftOpen() {
        TypedLine line = TypedLine.of("attack \"Å z1", 9);

        assertThat(line.wordCursor()).isEqualTo(1);
        assertThat(line.escape("Åsa Öberg", true)).hasToString("\"Åsa Öberg\"");
        assertThat(line.escape("Åsa ", false)).hasToString("\"Åsa ");
        assertThat(line.escape("Ana", true)).hasToString("Ana");
    }
}
