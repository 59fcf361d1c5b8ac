package games.referee.zombicide;

import static games.referee.zombicide.Positions.COMPANION;
import static games.referee.zombicide.Positions.STREETS;
import static games.referee.zombicide.Positions.command;
import static games.referee.zombicide.Positions.given;
import static org.assertj.core.api.Assertions.assertThat;

import games.referee.core.Rejection;
import games.referee.zombicide.ZombicideAction.Join;
import games.referee.zombicide.ZombicideEvent.SurvivorJoined;
import games.referee.zombicide.ZombicideRejection.BadName;
import games.referee.zombicide.ZombicideRejection.UnknownZombie;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RejectionTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
        wound Ana 3 | join Bo | game-over | The game is over.
        award Ana 150 | wound Ana | game-over | The game is over.
        ~~ | attack Anna z1 | unknown-survivor | There is no survivor 'Anna'. Did you mean 'Ana'?
        join Bo | spend Quentin | unknown-survivor | There is no survivor 'Quentin'. The survivors: Ana, Bo.
        join "Åsa Öberg" | attack åsa öberg z1 | unknown-survivor | There is no survivor 'åsa'. Did you mean 'Åsa Öberg'? A name with spaces goes in double quotes.
        ~~ | join ANA | duplicate-name | There is already a survivor called 'Ana'.
        join Οδυσσεύς | join ΟΔΥΣΣΕΎΣ | duplicate-name | There is already a survivor called 'Οδυσσεύς'.
        join Bo; wound Bo 3 | join bo | duplicate-name | There is already a survivor called 'Bo'.
        ~~ | join "  " | bad-name | '  ' will not do as a name: it is blank.
        join Bo; join Cy | join Di | too-many-survivors | The game has room for only 3 survivors, the dead included.
        join Bo; wound Ana 3 | search Ana | survivor-dead | Ana is dead.
        join Bo; wound Ana 3 | heal Ana | survivor-dead | Ana is dead.
        join Bo; wound Ana 3 | award Ana 1 | survivor-dead | Ana is dead.
        join Bo; wound Ana 3 | give Ana axe | survivor-dead | Ana is dead.
        join Bo; wound Ana 3 | spend Ana | survivor-dead | Ana is dead.
        spend Ana; spend Ana; spend Ana | attack Ana z1 | no-actions-left | Ana has no actions left for that this round.
        spend Ana; spend Ana; spend Ana | spend Ana | no-actions-left | Ana has no actions left for that this round.
        spend Ana; spend Ana; spend Ana | search Ana | no-actions-left | Ana has no actions left for that this round.
        spend Ana; spend Ana; spend Ana; wound Ana; give Ana first-aid-kit | use Ana first-aid-kit | no-actions-left | Ana has no actions left for that this round.
        ~~ | attack Ana z3 | unknown-zombie | There is no zombie 'z3'. The zombies: z1, z2.
        ~~ | attack Ana z1 | out-of-range | Ana cannot reach z1 from there with that attack.
        ~~ | attack Ana z1 axe | missing-item | Ana has no axe.
        ~~ | use Ana food | missing-item | Ana has no food.
        ~~ | discard Ana food | missing-item | Ana has no food.
        ~~ | equip Ana food | missing-item | Ana has no food.
        ~~ | stow Ana food | missing-item | Ana has no food.
        ~~ | give Ana pistl | unknown-item | There is no item 'pistl'. Did you mean 'pistol'?
        ~~ | discard Ana bat | unknown-item | There is no item 'bat'. The items: baseball-bat, frying-pan, axe, pistol, water-bottle, food, first-aid-kit.
        give Ana axe; stow Ana axe | attack Ana z1 axe | weapon-in-reserve | Ana has the axe in reserve: equip it first, which is free.
        give Ana food | attack Ana z1 food | not-a-weapon | The food is not a weapon.
        give Ana axe | use Ana axe | not-usable | The axe cannot be used up for anything.
        give Ana first-aid-kit | use Ana first-aid-kit | not-wounded | Ana has no wounds to heal.
        give Ana axe; give Ana food; give Ana food | search Ana | inventory-full | Ana can carry no more than 3 items.
        give Ana axe; give Ana food; give Ana pistol | equip Ana pistol | hands-full | Ana has no free hand: add 'for ITEM' to swap with axe or food.
        give Ana axe | equip Ana axe | already-in-hand | Ana already has the axe in hand.
        give Ana axe; give Ana axe; give Ana axe | equip Ana axe for axe | already-in-hand | Ana already has the axe in hand.
        give Ana axe; stow Ana axe | stow Ana axe | not-in-hand | Ana has the axe in reserve, not in hand.
        give Ana axe; stow Ana axe | equip Ana axe for food | missing-item | Ana has no food.
        give Ana axe | equip Ana food for axe | missing-item | Ana has no food.
        search Ana | search Ana | already-searched | Ana cannot search again this round.
        give Ana food; give Ana food; wound Ana 2 | use Ana food | discard-owed | Ana must first discard 1 item.
        give Ana food; give Ana food; wound Ana 2 | choose Ana plus-one-life | discard-owed | Ana must first discard 1 item.
        award Ana 18; give Ana axe | discard Ana axe | choice-owed | Ana must first choose a skill: plus-one-damage or hidden-treasure.
        join Bo; award Bo 18 | end-round | choice-owed | Bo must first choose a skill: plus-one-damage or hidden-treasure.
        award Ana 42 | choose Ana plus-one-life | wrong-skill-level | The choice is among the Orange skills, and plus-one-life is not one: take plus-one-damage or hidden-treasure.
        award Ana 18 | choose Ana plus-one-action | skill-already-unlocked | Ana already has plus-one-action.
        award Ana 18 | choose Ana hidden | unknown-skill | There is no skill 'hidden'. Did you mean 'hidden-treasure'?
        ~~ | choose Ana plus-one-life | no-choice-owed | Ana has no skill to choose now.
        ~~ | move Ana chaple | unknown-zone | There is no zone 'chaple'. Did you mean 'chapel'?
        ~~ | move Ana station | not-a-neighbour | There is no step from square to station. The neighbours: market, chapel, alley.
        ~~ | move Ana square | not-a-neighbour | There is no step from square to square. The neighbours: market, chapel, alley.
        ~~ | wound Ana 0 | amount-out-of-range | The amount must be from 1 to 1000000.
        ~~ | heal Ana -1 | amount-out-of-range | The amount must be from 1 to 1000000.
        ~~ | award Ana 1000001 | amount-out-of-range | The amount must be from 1 to 1000000.
        """)
    void eachMistakeHasItsOwnRejection(String setUp, String line, String code, String message) {
        var small = STREETS.toBuilder().capacity(3).maxSurvivors(3).build();
        Rejection rejection = ZombicideRules.of(small)
                .check(given(small, setUp).state(), command(line))
                .get();
        assertThat(rejection.code()).isEqualTo(code);
        assertThat(rejection.message()).isEqualTo(message);
    }

    @Test
    void aLongListOfChoicesIsCutShort() {
        Seq<String> ids = List.rangeClosed(1, 12).map(n -> "z" + n);
        assertThat(new UnknownZombie("x", ids).message()).endsWith("z9, z10 and 2 more.");
        assertThat(new UnknownZombie("x", ids.take(10)).message()).endsWith("z9, z10.");
        assertThat(new UnknownZombie("x", List.empty()).message()).endsWith("There are no zombies.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"a\"b", "a,b", "a;b", "a\tb", "a\nb", "\033[2J", "a\u202eb", "a\ud83d"})
    void someCharactersMayNotBeInAName(String name) {
        given(COMPANION, "")
                .when(new Join(name))
                .thenRejected(new BadName(name, ZombicideRejection.NameFault.FORBIDDEN_CHARACTER));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "\u00a0\u3000", "\u200b \u200b", "\ufeff"})
    void aNameMustShow(String name) {
        given(COMPANION, "").when(new Join(name)).thenRejected(new BadName(name, ZombicideRejection.NameFault.BLANK));
    }

    @Test
    void aNameHasAtMostSixtyCharactersHoweverTheyAreEncoded() {
        String longest = "🧟".repeat(60);
        given(COMPANION, "").when(new Join(longest + " ")).thenEvents(new SurvivorJoined(longest, "street"));
        given(COMPANION, "")
                .when(new Join(longest + "a"))
                .thenRejected(new BadName(longest + "a", ZombicideRejection.NameFault.TOO_LONG));
    }
}
