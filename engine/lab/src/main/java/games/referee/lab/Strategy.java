package games.referee.lab;

import io.vavr.collection.Map;
import io.vavr.collection.Seq;

/**
 * How a seat plays at one of its choices. See {@link Solution#strategies()}.
 *
 * @param seat the seat
 * @param views its view at each step since both seats last knew the state, ending with the present one
 * @param moves the chance with which it makes each of its moves
 * @param <A> the moves
 */
public record Strategy<A>(int seat, Seq<Object> views, Map<A, Double> moves) {}
