package games.referee.zombicide;

import static games.referee.zombicide.Positions.END_ROUND;
import static games.referee.zombicide.Positions.STREETS;
import static games.referee.zombicide.Positions.given;
import static games.referee.zombicide.Positions.position;
import static games.referee.zombicide.Positions.survivor;
import static games.referee.zombicide.Positions.zombie;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import games.referee.zombicide.ZombicideAction.Discard;
import games.referee.zombicide.ZombicideAction.Use;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.util.function.Function;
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
    void theListBehavesAsAnyOther() {
        Seq<ZombicideAction> plain = List.ofAll(legal().toJavaList());
        assertThat(List.range(0, legal().size()).map(legal()::get)).isEqualTo(plain);
        assertThat((Object) legal())
                .isEqualTo(plain)
                .isNotEqualTo(plain.tail())
                .hasSameHashCodeAs(plain)
                .hasToString(plain.toString());
        assertThat((Object) plain).isEqualTo(legal());
        Seq<Function<Seq<ZombicideAction>, Object>> operations = List.of(
                Seq::head,
                Seq::tail,
                Seq::last,
                Seq::init,
                Seq::reverse,
                Seq::distinct,
                Seq::toVector,
                list -> list.take(3),
                list -> list.drop(3),
                list -> list.slice(2, 5),
                list -> list.indexOf(END_ROUND),
                list -> list.prepend(END_ROUND),
                list -> list.append(END_ROUND),
                list -> list.remove(END_ROUND),
                list -> list.filter(Discard.class::isInstance),
                list -> list.update(1, END_ROUND),
                list -> list.asJava().get(4));
        operations.forEach(operation -> assertThat(operation.apply(legal())).isEqualTo(operation.apply(plain)));
        for (int index : List.of(-1, plain.size())) {
            assertThatThrownBy(() -> legal().get(index)).isInstanceOf(IndexOutOfBoundsException.class);
        }
    }

    @Test
    void hostExamplesNameEveryItemAndAreAllAccepted() {
        var state = given(STREETS, "join Bo; wound Bo 3").state();
        assertThat(ZombicideRules.ruleSet().game(STREETS).hostActions(state).map(ZombicideNotation.INSTANCE::format))
                .hasSize(12)
                .contains("wound Ana 1", "heal Ana 1", "award Ana 1", "spend Ana", "give Ana axe", "join Cy");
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
