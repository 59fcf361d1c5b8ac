package games.referee.testkit;

import games.referee.core.Game;
import games.referee.core.Match;
import io.vavr.collection.Seq;

/** Goes over a game that has kept laws 1 to 9 and checks the others, which take those for granted. */
final class Review<C, S, A, E> {
    /** In some games, the first action that is too wide for the usual limit is walked to this one. */
    private static final int MAX_BRANCHES_ONCE = 2_000;

    private static final int BOT_STEPS = 20;

    private final Game<C, S, A, E> game;
    private final long seed;
    private final Judge<C, S, A, E> judge;
    private final Coverage coverage;
    private final SearchLaws<S, A, E> search;
    private boolean mayWalkFar;

    Review(Judge<C, S, A, E> judge, Coverage coverage, boolean mayWalkFar) {
        this.game = judge.game();
        this.seed = judge.seed();
        this.judge = judge;
        this.coverage = coverage;
        this.mayWalkFar = mayWalkFar;
        this.search = new SearchLaws<>(game.rules());
    }

    void run(Seq<A> played) {
        var descriptor = new DescriptorLaws<>(game, seed);
        var seats = new SeatLaws<>(game, seed);
        Seq<Match<S, A, E>> matches = matches(played);
        judge.checkPlayed(played, this::checkEquality);
        for (Match<S, A, E> match : matches) {
            judge.checkAt(match, seats::checkMoves);
            judge.checkAt(match, descriptor::checkShown);
            judge.checkAt(match, descriptor::checkBots);
            judge.checkAt(match, at -> coverage.redeals += seats.checkRedeals(at));
        }
        judge.checkAt(matches.get(played.size() / 2), at -> descriptor.checkBotsPlayingOn(at, BOT_STEPS));
        judge.checkPlayed(played, actions -> search.checkPlayout(matches(actions), actions));
        judge.checkAt(matches.head(), unused -> search.checkMergedSetUp(StateLaws.MAX_BRANCHES));
        matches.zip(played).forEach(step -> checkMerged(step._1(), step._2()));
    }

    private void checkEquality(Seq<A> actions) {
        Breach.ifFails(
                Law.EQUALITY,
                () -> "Comparing states",
                () -> new EqualityLaw<>(game)
                        .check(
                                matches(actions).map(Match::state),
                                matches(actions).map(Match::state)));
    }

    private void checkMerged(Match<S, A, E> match, A action) {
        if (!isMergedChecked(match, action, StateLaws.MAX_BRANCHES) && mayWalkFar) {
            mayWalkFar = false;
            isMergedChecked(match, action, MAX_BRANCHES_ONCE);
        }
    }

    private boolean isMergedChecked(Match<S, A, E> match, A action, int limit) {
        int before = coverage.mergedOddsChecked;
        judge.checkAt(match, at -> coverage.mergedOddsChecked += search.checkMerged(at.state(), action, limit) ? 1 : 0);
        return coverage.mergedOddsChecked > before;
    }

    private Seq<Match<S, A, E>> matches(Seq<A> actions) {
        return actions.scanLeft(
                game.start(seed), (match, action) -> match.play(action).get());
    }
}
