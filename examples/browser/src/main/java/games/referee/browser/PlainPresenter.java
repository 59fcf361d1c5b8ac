package games.referee.browser;

import games.referee.core.Game;
import games.referee.core.Rejection;
import games.referee.core.RuleSet;
import games.referee.core.Seats;
import games.referee.lab.Bots;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Either;

/** Any game, for the page, from its descriptor alone. All that it gives is what one seat may know. */
final class PlainPresenter<S, A, E> implements Presenter<S, A, E> {
    /** A search that is over before the player can feel the wait. */
    private static final String SEARCH = "mcts:1000";

    private final Game<?, S, A, E> game;
    private final Seq<A> repertoire;

    private PlainPresenter(Game<?, S, A, E> game) {
        this.game = game;
        this.repertoire = Repertoire.of(game);
    }

    /** The game in the plain scene. The player takes one seat, and bots take any others. */
    static <C, S, A, E> Listing<C, S, A, E> listing(String title, RuleSet<C, S, A, E> ruleSet) {
        return Listing.of(title, ruleSet, "plain", PlainPresenter::new).againstBots(PlainPresenter::opponent);
    }

    /** The game's own bot; or else a search, unless that would have to peek. */
    private static <S, A> Opponent<S, A> opponent(Game<?, S, A, ?> game) {
        return (state, seat, rng) -> {
            String name = game.ruleSet()
                    .botNames()
                    .headOption()
                    .getOrElse(() -> PlainOdds.isFair(game, state, seat) ? SEARCH : "random");
            return Bots.forSeat(game, seat, name).get().decide(state, rng).action();
        };
    }

    @Override
    public JsonObject view(S state, int seat) {
        Seats<S, A> seats = game.seats();
        JsonObject json = new JsonObject()
                .put("board", game.board(state, seat).getOrElse(""))
                .put("seats", seats.count())
                .list(
                        "fields",
                        ViewFields.of(game.perspective().view(state, seat)).toList(),
                        field -> new JsonObject().put("name", field._1()).put("text", field._2()));
        // Before the end, a score may be worked out from hidden things.
        return seats.hasScores() && game.rules().status(state).isOver()
                ? json.texts(
                        "scores", List.range(0, seats.count()).map(each -> String.valueOf(seats.score(state, each))))
                : json;
    }

    @Override
    public JsonObject effect(E event) {
        return new JsonObject().put("text", game.ruleSet().narrator().narrate(event));
    }

    @Override
    public Seq<A> actions(S state, int seat) {
        return repertoire;
    }

    @Override
    public Either<Rejection, Seq<OddsQuestion>> odds(S state, int seat, A move, Effort effort) {
        return PlainOdds.of(game, state, seat, move, effort);
    }
}
