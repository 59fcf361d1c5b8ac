package games.referee.zombicide;

import static games.referee.zombicide.Positions.CLASSIC;
import static games.referee.zombicide.Positions.STREETS;
import static games.referee.zombicide.Positions.given;
import static games.referee.zombicide.Positions.party;
import static org.assertj.core.api.Assertions.assertThat;

import io.vavr.collection.List;
import org.junit.jupiter.api.Test;

class ViewTest {
    @Test
    void aCardShowsAllThatASurvivorHas() {
        var state = given(
                        STREETS,
                        "award Ana 42; choose Ana hidden-treasure; choose Ana plus-one-move; end-round; search Ana;"
                                + "give Ana axe; give Ana food; wound Ana; award Ana 44")
                .state();
        ZombicideView view = ZombicideRules.of(STREETS).view(state);
        assertThat(view.survivors())
                .containsExactly(SurvivorView.builder()
                        .name("Ana")
                        .alive(true)
                        .zone("square")
                        .wounds(1)
                        .woundLimit(3)
                        .xp(86)
                        .level(Level.RED)
                        .actionsLeft(3)
                        .freeMovesLeft(1)
                        .searchesLeft(0)
                        .capacity(7)
                        .handLimit(2)
                        .hands(List.of("baseball-bat", "axe"))
                        .reserve(List.of("food"))
                        .skills(List.of("plus-one-action", "hidden-treasure", "plus-one-move", "plus-one-damage"))
                        .potentialSkills(List.of("plus-one-hand", "plus-one-life"))
                        .build());
        assertThat(view.round()).isEqualTo(2);
        assertThat(view.level()).isEqualTo(Level.RED);
        assertThat(view.owed())
                .containsExactly(new Owed.SkillChoice("Ana", Level.RED, List.of("plus-one-hand", "plus-one-life")));
    }

    @Test
    void theBoardShowsCardsZombiesAndDebts() {
        var config = party(CLASSIC, "Ana", "Bo").toBuilder().capacity(2).build();
        var state = given(
                        config,
                        "wound Bo 3; search Ana; give Ana frying-pan; attack Ana z2 frying-pan; wound Ana; award Ana 18")
                .state();
        assertThat(ZombicideRules.ruleSet().game(config).board(state).get()).isEqualTo("""
                Round 1, level Orange: zombies hit 70% of the time, and 3 more will arrive

                Ana: Orange, 18/150 XP, wounds 1/3, items 2/1
                  actions     2 left, has searched
                  hands       baseball-bat, frying-pan
                  reserve     -
                  skills      plus-one-action
                  potential   plus-one-damage, hidden-treasure, plus-one-move, plus-one-hand,
                              plus-one-life

                Bo: Blue, 0/150 XP, dead

                Zombies
                  street      z1, z2 (1 wound, stunned), z3, z4

                Owed: discard Ana ITEM (1 item too many)
                Owed: choose Ana plus-one-damage or hidden-treasure""");
    }
}
