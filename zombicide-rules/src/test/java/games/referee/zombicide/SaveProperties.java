package games.referee.zombicide;

import static games.referee.zombicide.Positions.STREETS;
import static games.referee.zombicide.Positions.given;
import static games.referee.zombicide.Positions.party;

import games.referee.core.Match;
import games.referee.core.Rng;
import games.referee.json.Saves;
import games.referee.testkit.Mutations;
import io.vavr.collection.List;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.statistics.Statistics;

class SaveProperties {
    private static final ZombicideConfig CONFIG = party(STREETS, "Ana", "Bo");

    @Provide
    Arbitrary<String> damagedSaves() {
        var state = given(
                        CONFIG,
                        "give Ana axe; move Ana alley; attack Ana z1; award Bo 42; wound Bo 3; end-round; award Ana 18")
                .state();
        var game = ZombicideRules.ruleSet().game(CONFIG);
        return Mutations.of(Saves.write(
                game, Match.resume(game.rules(), state, Rng.seeded(1)).keepingNoHistory()));
    }

    /** A save holds the config as well as the snapshot, so this damages both. */
    @Property(seed = "1", tries = 600)
    void aDamagedSaveIsRefusedOrPlaysOn(@ForAll("damagedSaves") String text) {
        var loaded = Saves.read(ZombicideRules.ruleSet(), text);
        loaded.forEach(save -> {
            ZombicideRules rules = ZombicideRules.of(save.game().config());
            rules.validate(save.match().playOut(rules.fighter(), 1, 20).get().state());
        });
        String outcome = loaded.fold(
                problem -> problem.message().contains("must") ? "broke a rule" : "unread", save -> "loaded");
        Statistics.collect(outcome);
        Statistics.coverage(coverage -> List.of("loaded", "broke a rule")
                .forEach(kind -> coverage.check(kind).count(count -> count >= 5)));
    }
}
