package games.referee.zombicide;

import static games.referee.zombicide.Positions.STREETS;
import static games.referee.zombicide.Positions.given;
import static games.referee.zombicide.Positions.position;
import static games.referee.zombicide.Positions.survivor;
import static games.referee.zombicide.Positions.zombie;
import static org.assertj.core.api.Assertions.assertThat;

import games.referee.zombicide.ZombicideAction.Use;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import org.junit.jupiter.api.Test;

class LegalActionsTest {
    private static final ZombicideRules RULES = ZombicideRules.of(STREETS);

    private static Seq<ZombicideAction> legal() {
        var party = List.of(
                survivor("Ana", "alley", "pistol", "pistol")
                        .reserve(List.of("food", "food", "pistol", "first-aid-kit")),
                survivor("Bo", "market").reserve(List.of("axe")).actionsLeft(0));
        return RULES.legalActions(
                position(STREETS, party, zombie("z1", "square", 0), zombie("z2", "alley", 0), zombie("z3", "market", 0))
                        .state());
    }

    @Test
    void eachActionIsListedOnceSurvivorBySurvivor() {
        assertThat(legal().map(ZombicideNotation.INSTANCE::format))
                .containsExactly(
                        "attack Ana z1 pistol",
                        "attack Ana z2",
                        "attack Ana z2 pistol",
                        "move Ana square",
                        "search Ana",
                        "use Ana food",
                        "equip Ana food for pistol",
                        "equip Ana first-aid-kit for pistol",
                        "stow Ana pistol",
                        "discard Ana pistol",
                        "discard Ana food",
                        "discard Ana first-aid-kit",
                        "equip Bo axe",
                        "discard Bo axe",
                        "end-round");
    }

    @Test
    void theListIsOneOfVavrsOwn() {
        assertThat(legal().getClass().getPackageName()).isEqualTo("io.vavr.collection");
    }

    @Test
    void hostExamplesNameEveryItemAndAreAllAccepted() {
        var state = given(STREETS, "join Bo; wound Bo 3").state();
        assertThat(ZombicideRules.ruleSet().game(STREETS).hostActions(state).map(ZombicideNotation.INSTANCE::format))
                .hasSize(27)
                .contains(
                        "wound Ana 1",
                        "heal Ana 1",
                        "award Ana 1",
                        "spend Ana",
                        "give Ana axe",
                        "join Cy",
                        "grant Ana plus-one-life",
                        "spawn walker alley",
                        "damage z1 1",
                        "remove z2",
                        "end won");
    }

    @Test
    void theLastActionCanHealAndAWeaponCannot() {
        var hurt = survivor("Ana", "square", "first-aid-kit", "axe").wounds(1).actionsLeft(1);
        assertThat(RULES.legalActions(position(STREETS, List.of(hurt)).state()).filter(Use.class::isInstance))
                .containsExactly(new Use("Ana", "first-aid-kit"));
    }

    @Test
    void aFinishedGameHasNoHostExamples() {
        assertThat(ZombicideRules.ruleSet()
                        .game(STREETS)
                        .hostActions(given(STREETS, "award Ana 150").state()))
                .isEmpty();
    }
}
