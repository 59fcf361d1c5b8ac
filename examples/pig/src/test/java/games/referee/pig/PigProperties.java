package games.referee.pig;

import static org.assertj.core.api.Assertions.assertThat;

import games.referee.core.Match;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.statistics.Statistics;

class PigProperties {
    @Property(seed = "1", tries = 200)
    void justTheWinnerReachesTheGoal(@ForAll @IntRange(min = 1, max = 200) int goal, @ForAll long seed) {
        var game = new PigProvider().ruleSet().game(new PigConfig(goal));
        Match<PigState, PigAction, PigEvent> end = game.start(seed)
                .playOut(game.bot("hold-at-20").get(), seed, 10_000)
                .get();
        int winner = end.status().side();

        game.rules().validate(end.state());
        assertThat(end.state().firstScore() >= goal).isEqualTo(winner == 0);
        assertThat(end.state().secondScore() >= goal).isEqualTo(winner == 1);
        Statistics.collect(winner);
        Statistics.coverage(wins -> {
            wins.check(0).count(n -> n > 20);
            wins.check(1).count(n -> n > 20);
        });
    }
}
