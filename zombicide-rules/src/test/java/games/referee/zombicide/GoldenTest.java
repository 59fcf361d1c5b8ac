package games.referee.zombicide;

import static games.referee.zombicide.Positions.STREETS;
import static games.referee.zombicide.Positions.party;

import games.referee.testkit.Golden;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class GoldenTest {
    private static Path file(String name) {
        return Path.of("src/test/resources/golden", name + ".txt");
    }

    @Test
    void classic() {
        Golden.of(ZombicideRules.ruleSet().game(), 42)
                .commands(
                        "give Ana frying-pan",
                        "attack Ana z1 frying-pan",
                        "attack Ana z2 axe",
                        "spend Ana",
                        "end-round")
                .playedBy("fighter", 1_000)
                .check(file("classic"));
    }

    @Test
    void streets() {
        Golden.of(ZombicideRules.ruleSet().game(party(STREETS, "João", "Åsa Öberg")), 7)
                .playedBy("fighter", 100)
                .commands("join Оксана", "award Оксана 42", "end-round", "wound Оксана 3", "history")
                .check(file("streets"));
    }
}
