package games.referee.zombicide;

import static games.referee.zombicide.Positions.CLASSIC;
import static games.referee.zombicide.Positions.END_ROUND;
import static games.referee.zombicide.Positions.STREETS;
import static games.referee.zombicide.Positions.ana;
import static games.referee.zombicide.Positions.command;
import static games.referee.zombicide.Positions.given;
import static games.referee.zombicide.Positions.party;
import static org.assertj.core.api.Assertions.assertThat;

import games.referee.core.Match;
import games.referee.core.Policy;
import games.referee.core.Rng;
import games.referee.core.Status;
import games.referee.zombicide.ZombicideAction.Attack;
import games.referee.zombicide.ZombicideAction.Choose;
import io.vavr.collection.List;
import org.junit.jupiter.api.Test;

class FighterTest {
    private static Match<ZombicideState, ZombicideAction, ZombicideEvent> played(ZombicideConfig config, long seed) {
        ZombicideRules rules = ZombicideRules.of(config);
        return Match.start(rules, seed).playOut(rules.fighter(), seed, 2_000).get();
    }

    @Test
    void itReachesTheWinningXpWithAllSixSkills() {
        for (ZombicideConfig config :
                List.of(CLASSIC, ZombicideConfig.kata(), party(CLASSIC, "Ana", "Bo", "Cy", "Di"))) {
            var end = played(config, 7);
            assertThat(end.status()).isEqualTo(Status.WON);
            assertThat(end.state()
                            .survivors()
                            .maxBy(Survivor::xp)
                            .get()
                            .skillTree()
                            .unlocked())
                    .hasSize(6);
        }
    }

    @Test
    void itWinsAboutHalfOfItsGamesInTheStreets() {
        assertThat(List.range(0, 40)
                        .count(seed -> played(STREETS, seed).status().equals(Status.WON)))
                .isBetween(16, 24);
    }

    @Test
    void itFinishesTheWoundedFirstArmsItselfAndHeals() {
        assertThat(choiceAfter("attack Ana z2")).isEqualTo(command("attack Ana z2"));
        assertThat(choiceAfter("give Ana food; give Ana food; give Ana axe"))
                .isEqualTo(command("equip Ana axe for food"));
        assertThat(choiceAfter("give Ana axe; attack Ana z1 axe; attack Ana z2 axe; give Ana first-aid-kit; wound Ana"))
                .isEqualTo(command("use Ana first-aid-kit"));
    }

    private static ZombicideAction choiceAfter(String commands) {
        return ZombicideRules.standard()
                .fighter()
                .decide(given(CLASSIC, commands).state(), Rng.lowest())
                .action();
    }

    /** With the highest faces every zombie's attack hits, so no luck could be worse. */
    @Test
    void classicIsAlwaysWonBareHandedByFinishingTheWoundedAndTakingPlusOneDamage() {
        ZombicideRules rules = ZombicideRules.standard();
        Policy<ZombicideState, ZombicideAction> bareHands =
                Policy.of((state, rng) -> ana(state).owed().isEmpty()
                        ? rules.view(state)
                                .zombies()
                                .maxBy(Zombie::wounds)
                                .filter(target -> ana(state).actionsLeft() > 0)
                                .<ZombicideAction>map(target -> new Attack("Ana", target.id()))
                                .getOrElse(END_ROUND)
                        : new Choose("Ana", ana(state).skillTree().options().head()));
        assertThat(Match.start(rules, Rng.highest())
                        .playOut(bareHands, 0, 1_000)
                        .get()
                        .status())
                .isEqualTo(Status.WON);
    }
}
