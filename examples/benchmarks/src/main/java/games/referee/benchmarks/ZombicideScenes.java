package games.referee.benchmarks;

import games.referee.core.Game;
import games.referee.core.Match;
import games.referee.core.Rng;
import games.referee.zombicide.ZombicideAction;
import games.referee.zombicide.ZombicideConfig;
import games.referee.zombicide.ZombicideEvent;
import games.referee.zombicide.ZombicideRules;
import games.referee.zombicide.ZombicideState;
import io.vavr.collection.List;

/** The Zombicide games that are measured: the fighter with four survivors, on the classic board. */
final class ZombicideScenes {
    private static final ZombicideConfig FOUR = ZombicideConfig.builder()
            .survivors(List.of("Ana", "Bo", "Cy", "Di"))
            .build();

    private ZombicideScenes() {}

    /** The attacks alone, in games whose history starts with this many more entries. */
    static Recording<ZombicideState, ZombicideAction, ZombicideEvent> attacks(int entries, int steps) {
        ZombicideRules rules = rules();
        var opening = Match.start(rules, 0).keepingNoHistory();
        for (int i = 0; i < entries; i++) {
            opening = opening.playAll(List.of(new ZombicideAction.Wound("Ana", 1), new ZombicideAction.Heal("Ana", 1)))
                    .get();
        }
        ZombicideState state = opening.state();
        return Recording.of(
                game -> Match.resume(rules, state, Rng.seeded(game)),
                rules.fighter(),
                ZombicideAction.Attack.class::isInstance,
                steps);
    }

    static Recording<ZombicideState, ZombicideAction, ZombicideEvent> wholeGames(int steps) {
        ZombicideRules rules = rules();
        return Recording.of(rules, rules.fighter(), steps);
    }

    static Game<ZombicideConfig, ZombicideState, ZombicideAction, ZombicideEvent> game() {
        return ZombicideRules.ruleSet().game(FOUR);
    }

    private static ZombicideRules rules() {
        return ZombicideRules.of(FOUR);
    }
}
