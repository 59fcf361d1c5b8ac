package games.referee.pig;

import games.referee.core.Notation;
import games.referee.core.Policy;
import games.referee.core.RuleSet;
import games.referee.core.RuleSetProvider;

/** Offers Pig to the harness, to saves and to the laws. */
public final class PigProvider implements RuleSetProvider {
    @Override
    public RuleSet<PigConfig, PigState, PigAction, PigEvent> ruleSet() {
        return RuleSet.builder("pig", new PigConfig(100), PigRules::new, Notation.ofEnum(PigAction.values()))
                .summary("Two players race to 100 with one die: roll on, or hold before a 1 takes it all")
                .seats(2)
                .narrator(PigProvider::narrate)
                .board((rules, state) -> "Player 1: " + state.firstScore() + "   Player 2: " + state.secondScore()
                        + (rules.status(state).isOver()
                                ? ""
                                : "   Player " + (state.side() + 1) + " to move, with " + state.turnTotal()))
                .bot(
                        "hold-at-20",
                        rules -> Policy.of((state, rng) -> state.turnTotal() < 20 ? PigAction.ROLL : PigAction.HOLD))
                .build();
    }

    private static String narrate(PigEvent event) {
        if (event instanceof PigEvent.Rolled rolled) {
            return "Player " + (rolled.side() + 1) + " rolls a " + rolled.face() + ".";
        }
        if (event instanceof PigEvent.Busted busted) {
            return "Player " + (busted.side() + 1) + " rolls a 1 and loses " + busted.lost() + ".";
        }
        PigEvent.Banked banked = (PigEvent.Banked) event;
        return "Player " + (banked.side() + 1) + " banks " + banked.points() + " and has " + banked.score() + ".";
    }
}
