package games.referee.mods;

import static org.assertj.core.api.Assertions.assertThat;

import games.referee.core.Kept;
import games.referee.core.Match;
import games.referee.core.Rng;
import games.referee.galaxy.Cargo;
import games.referee.galaxy.Galaxy;
import games.referee.galaxy.GalaxyAction;
import games.referee.galaxy.GalaxyEvent;
import games.referee.galaxy.GalaxyState;
import games.referee.galaxy.Target;
import games.referee.testkit.Laws;
import games.referee.testkit.Playthroughs;
import io.vavr.collection.List;
import org.junit.jupiter.api.Test;

class BountyGalaxyTest {
    private static final GalaxyAction TO_ISOP = new GalaxyAction.Jump(Galaxy.ISOP);

    private static Match<Kept<GalaxyState, Integer>, GalaxyAction, GalaxyEvent> afterKills(int kills) {
        List<GalaxyAction> hunt =
                List.of(new GalaxyAction.Jump(Galaxy.SPIRAL), new GalaxyAction.Damage(Target.ENEMY, 100));
        return Match.start(new BountyGalaxy().ruleSet().game().rules(), Rng.highest())
                .playAll(List.fill(kills, hunt).flatMap(each -> each).prepend(new GalaxyAction.Damage(Target.SHIP, 50)))
                .get();
    }

    @Test
    void everyThirdKillPaysInTheSameStep() {
        assertThat(afterKills(2).state().game().ship().hold()).isEmpty();
        assertThat(afterKills(3).events())
                .endsWith(new GalaxyEvent.CargoGiven(Cargo.CRYSTAL), new GalaxyEvent.Healed(30, 80));
        assertThat(afterKills(6).state().game().ship().hold()).hasSize(2);
        assertThat(afterKills(3).undo().get().state().value()).isEqualTo(2);
    }

    @Test
    void isopOpensAtTheThirdKillAndClosesToANewShip() {
        assertThat(afterKills(2).play(TO_ISOP).getLeft().code()).isEqualTo("no-licence");
        assertThat(afterKills(3).legalActions()).contains(TO_ISOP);
        assertThat(afterKills(3).play(new GalaxyAction.Restart()).get().legalActions())
                .doesNotContain(TO_ISOP);
    }

    @Test
    void keepsTheLaws() {
        var games = Playthroughs.of(new BountyGalaxy().ruleSet())
                .ledBy("careful")
                .rarely(GalaxyAction.Restart.class::isInstance);
        assertThat(Laws.of(games).games(5).check().rejections()).isPositive();
    }
}
