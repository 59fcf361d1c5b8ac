package games.referee.mods;

import games.referee.core.Kept;
import games.referee.core.Rejection;
import games.referee.core.RuleSet;
import games.referee.core.RuleSetProvider;
import games.referee.galaxy.Cargo;
import games.referee.galaxy.Galaxy;
import games.referee.galaxy.GalaxyAction;
import games.referee.galaxy.GalaxyConfig;
import games.referee.galaxy.GalaxyEvent;
import games.referee.galaxy.GalaxyRules;
import games.referee.galaxy.GalaxyState;
import io.vavr.collection.List;
import io.vavr.control.Option;

/** Galaxy for a bounty hunter: every third kill pays a crystal and repairs, and Isop is closed until the first pay. */
public final class BountyGalaxy implements RuleSetProvider {
    private static final int KILLS_PER_BOUNTY = 3;
    private static final Rejection NO_LICENCE =
            Rejection.of("no-licence", "Isop is closed to hunters with fewer than " + KILLS_PER_BOUNTY + " kills.");

    @Override
    public RuleSet<GalaxyConfig, Kept<GalaxyState, Integer>, GalaxyAction, GalaxyEvent> ruleSet() {
        return GalaxyRules.ruleSet()
                .variant("bounty-galaxy")
                .summary("Galaxy Warriors with a bounty on every third kill")
                .keeping("kills", 0, GalaxyEvent.class, (state, event, step) -> killsAfter(state.value(), event))
                .on(
                        GalaxyEvent.EnemyDestroyed.class,
                        (state, wreck, step) -> state.value() % KILLS_PER_BOUNTY == 0
                                ? List.of(new GalaxyAction.Give(Cargo.CRYSTAL), new GalaxyAction.Heal(5 * step.die(6)))
                                : List.empty())
                .forbid((state, action) -> Option.when(
                        action.equals(new GalaxyAction.Jump(Galaxy.ISOP)) && state.value() < KILLS_PER_BOUNTY,
                        NO_LICENCE))
                .query(
                        "bounty",
                        "Show your kills, and how many more earn a bounty",
                        state -> "Kills: " + state.value() + ". The next bounty is "
                                + (KILLS_PER_BOUNTY - state.value() % KILLS_PER_BOUNTY) + " away.")
                .build();
    }

    /** A new ship starts from nothing. */
    private static int killsAfter(int kills, GalaxyEvent event) {
        if (event instanceof GalaxyEvent.Restarted) {
            return 0;
        }
        return event instanceof GalaxyEvent.EnemyDestroyed ? kills + 1 : kills;
    }
}
