package games.referee.zombicide;

import static games.referee.zombicide.Positions.CLASSIC;
import static games.referee.zombicide.Positions.COMPANION;
import static games.referee.zombicide.Positions.END_ROUND;
import static games.referee.zombicide.Positions.ana;
import static games.referee.zombicide.Positions.command;
import static games.referee.zombicide.Positions.given;
import static games.referee.zombicide.Positions.party;
import static games.referee.zombicide.Positions.position;
import static games.referee.zombicide.Positions.survivor;
import static org.assertj.core.api.Assertions.assertThat;

import games.referee.zombicide.ZombicideAction.Use;
import games.referee.zombicide.ZombicideEvent.DiscardOwed;
import games.referee.zombicide.ZombicideEvent.ItemDiscarded;
import games.referee.zombicide.ZombicideEvent.ItemEquipped;
import games.referee.zombicide.ZombicideEvent.ItemStowed;
import games.referee.zombicide.ZombicideEvent.ItemUsed;
import games.referee.zombicide.ZombicideEvent.SurvivorHealed;
import games.referee.zombicide.ZombicideEvent.SurvivorWounded;
import games.referee.zombicide.ZombicideRejection.InventoryFull;
import io.vavr.collection.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EquipmentTest {
    private static final String FULL = "give Ana axe; give Ana pistol;" + "give Ana food;".repeat(5);

    @Test
    void twoItemsGoInHandAndFiveInReserve() {
        Survivor full = ana(given(COMPANION, FULL).state());
        assertThat(full.hands()).containsExactly("axe", "pistol");
        assertThat(full.reserve()).hasSize(5);
        given(COMPANION, FULL).when(command("give Ana axe")).thenRejected(new InventoryFull("Ana", 7));
    }

    @Test
    void onlyTheTotalAndTheHandsAreLimited() {
        assertThat(ana(given(COMPANION, FULL + "stow Ana axe; stow Ana pistol").state())
                        .reserve())
                .hasSize(7);
    }

    @Test
    void aWoundLowersTheTotalAndHoldsUpOnlyItsVictimAndTheRound() {
        var owing = given(party(CLASSIC, "Ana", "Bo"), FULL)
                .when(command("wound Ana"))
                .thenEvents(new SurvivorWounded("Ana", 1, 1), new DiscardOwed("Ana", 1))
                .and()
                .after(command("attack Bo z1"), command("spend Ana"), command("award Ana 1"), command("join Cy"));
        owing.when(END_ROUND).thenRejected("discard-owed");
        owing.when(command("discard Ana axe"))
                .thenEvents(new ItemDiscarded("Ana", "axe", true))
                .thenStateSatisfies(state -> assertThat(ana(state).owed()).isEmpty());
    }

    @Test
    void healingOrMoreRoomSettlesADiscardAndTheDeadOweNothing() {
        var owing = given(party(COMPANION, "Ana", "Bo"), FULL + "wound Ana; award Ana 18");
        var choice = new Owed.SkillChoice("Ana", Level.ORANGE, List.of("plus-one-damage", "hidden-treasure"));
        assertThat(ana(owing.state()).owed()).containsExactly(new Owed.Discard("Ana", 1), choice);
        assertThat(ana(owing.after(command("heal Ana")).state()).owed()).containsExactly(choice);
        assertThat(ana(owing.after(command("discard Ana food")).state()).owed()).containsExactly(choice);
        assertThat(ana(owing.after(command("choose Ana hidden-treasure")).state())
                        .owed())
                .isEmpty();
        assertThat(ana(owing.after(command("wound Ana 2"), END_ROUND).state()).owed())
                .isEmpty();
    }

    @Test
    void hiddenTreasureAddsToTheTotalAndPlusOneHandDoesNot() {
        var skilled = given(
                COMPANION,
                "award Ana 42; choose Ana hidden-treasure; choose Ana plus-one-hand;" + FULL + "give Ana axe");
        assertThat(ana(skilled.state()).hands()).containsExactly("axe", "pistol", "food");
        skilled.when(command("give Ana axe")).thenRejected(new InventoryFull("Ana", 8));
    }

    @Test
    void itemsChangePlacesForFree() {
        given(COMPANION, FULL + "spend Ana;".repeat(3))
                .when(command("equip Ana food for axe"))
                .thenEvents(new ItemStowed("Ana", "axe"), new ItemEquipped("Ana", "food"))
                .and()
                .when(command("stow Ana pistol"))
                .thenEvents(new ItemStowed("Ana", "pistol"))
                .and()
                .when(command("equip Ana axe"))
                .thenEvents(new ItemEquipped("Ana", "axe"))
                .thenStateSatisfies(state -> {
                    assertThat(ana(state).hands()).containsExactly("food", "axe");
                    assertThat(ana(state).reserve()).containsExactly("food", "food", "food", "food", "pistol");
                });
    }

    @Test
    void aSpareInReserveGoesBeforeTheOneInHand() {
        given(COMPANION, "give Ana axe;".repeat(3))
                .when(command("discard Ana axe"))
                .thenEvents(new ItemDiscarded("Ana", "axe", false))
                .thenStateSatisfies(state -> assertThat(ana(state).hands()).containsExactly("axe", "axe"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"food", "water-bottle"})
    void foodAndWaterGiveOneActionForThisRoundOnly(String item) {
        var fed = given(COMPANION, "give Ana " + item)
                .when(new Use("Ana", item))
                .thenEvents(new ItemUsed("Ana", item, true, 4));
        assertThat(ana(fed.state()).hands()).isEmpty();
        assertThat(ana(fed.and().after(END_ROUND).state()).actionsLeft()).isEqualTo(3);
        given(COMPANION, "spend Ana;".repeat(3) + "give Ana " + item)
                .when(new Use("Ana", item))
                .thenEvents(new ItemUsed("Ana", item, true, 1));
    }

    @Test
    void aFirstAidKitHealsOneWoundForOneAction() {
        given(COMPANION, "give Ana axe; give Ana axe; give Ana first-aid-kit; wound Ana 2; spend Ana; spend Ana")
                .when(command("use Ana first-aid-kit"))
                .thenEvents(new ItemUsed("Ana", "first-aid-kit", false, 0), new SurvivorHealed("Ana", 1, 1));
    }

    @Test
    void savedUpActionsStopAtAMillion() {
        var sated = survivor("Ana", "street", "food").actionsLeft(1_000_000);
        var state = position(COMPANION, List.of(sated))
                .after(command("use Ana food"), command("award Ana 6"))
                .state();
        assertThat(ana(state).actionsLeft()).isEqualTo(1_000_000);
    }
}
