package com.example.sweep;

import games.referee.lab.FailedGame;
import games.referee.lab.Summary;
import games.referee.lab.SummaryData;
import io.vavr.control.Either;
import java.io.Serializable;

/** What came of some of a study's games, in a form that travels. */
sealed interface Result extends Serializable {
    /** Every game was played. */
    record Played(SummaryData summary) implements Result {}

    /** The first game in which the bot or the rules failed. It would fail again, so it is a result and not retried. */
    record Failed(long game, String message) implements Result {}

    static Result of(Either<FailedGame, Summary> run) {
        return run.fold(
                failed -> new Failed(failed.game().index(), failed.message()), summary -> new Played(summary.data()));
    }

    /** The result of both ranges of games, in whichever order they come. It throws if a game is in both. */
    static Result merge(Result one, Result other) {
        if (one instanceof Played a && other instanceof Played b) {
            return new Played(
                    Summary.of(a.summary()).merge(Summary.of(b.summary())).data());
        }
        if (one instanceof Failed a && other instanceof Failed b) {
            return a.game() < b.game() ? a : b;
        }
        return one instanceof Failed ? one : other;
    }
}
