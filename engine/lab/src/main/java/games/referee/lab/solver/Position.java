package games.referee.lab.solver;

import games.referee.core.Match;
import io.vavr.control.Option;

/** A state to solve from, with the match that led to it, if that is known. */
public record Position<S, A>(S state, Option<Match<S, A, ?>> match) {}
