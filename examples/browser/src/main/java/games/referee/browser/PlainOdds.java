package games.referee.browser;

import games.referee.core.Game;
import games.referee.core.Rejection;
import games.referee.core.Rules;
import games.referee.core.Status;
import games.referee.core.Step;
import io.vavr.Tuple;
import io.vavr.Tuple2;
import io.vavr.collection.List;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.control.Either;
import io.vavr.control.Option;

/**
 * The odds of a seat's move in any game, from what that seat knows. They are those of a game of one step, in which all
 * that is hidden from the seat is dealt anew, those who move at the same time choose at random, and the move is made.
 */
final class PlainOdds<S, A, E> extends Rules<PlainOdds.Trial<S>, A, E> {
    private static final int MOST_ANSWERS = 12;
    private static final int MOST_FIELDS = 4;
    private static final Rejection NO_REDEAL =
            Rejection.of("no-redeal", "This game has no redeal, so its odds could give away what the view hides.");

    /** One way that things may stand, and what the move makes of it. */
    record Trial<S>(S before, S after) {}

    /** All that the seat would learn. */
    private record Seen(String told, String ending, Map<String, String> fields) {}

    private final Game<?, S, A, E> game;
    private final int seat;

    private PlainOdds(Game<?, S, A, E> game, int seat) {
        this.game = game;
        this.seat = seat;
    }

    /** Whether a search can keep to what the seat knows: the game can redeal, or its view is the whole state. */
    static <S> boolean isFair(Game<?, S, ?, ?> game, S state, int seat) {
        return game.seats().canRedeal() || game.perspective().view(state, seat).equals(game.snapshot(state));
    }

    static <S, A, E> Either<Rejection, Seq<OddsQuestion>> of(
            Game<?, S, A, E> game, S state, int seat, A move, Effort effort) {
        PlainOdds<S, A, E> odds = new PlainOdds<>(game, seat);
        return Outcomes.of(odds, new Trial<>(state, state), move, effort, event -> true, odds::seen)
                .map(odds::questions);
    }

    private Seen seen(Trial<S> trial, Seq<E> events) {
        Seq<E> heard = game.perspective().events(trial.before(), events, trial.after(), seat);
        return new Seen(
                game.ruleSet().narrator().narrateAll(heard).mkString(" "),
                ending(trial.after()),
                ViewFields.of(game.perspective().view(trial.after(), seat)));
    }

    private String ending(S state) {
        Status status = game.rules().status(state);
        if (!status.isOver()) {
            return "It goes on";
        }
        return game.seats().hasWon(state, seat) ? "You win" : status.equals(Status.DRAWN) ? "A draw" : "You lose";
    }

    private Seq<OddsQuestion> questions(Outcomes<Seen> outcomes) {
        Seq<Seen> all = outcomes.chances().map(each -> each._1());
        String title = game.seats().takeTurns() ? "What happens" : "What happens, if the others choose at random";
        Seq<OddsQuestion> questions =
                List.of(outcomes.ask(title, Seen::told, told -> told.isEmpty() ? "Nothing is told" : told));
        if (all.exists(seen -> !seen.ending().equals("It goes on"))) {
            questions = questions.prepend(outcomes.ask("The game", Seen::ending, ending -> ending));
        }
        Seq<OddsQuestion> changing = all.head()
                .fields()
                .toList()
                .filter(field ->
                        all.exists(seen -> !seen.fields().get(field._1()).contains(field._2())))
                .take(MOST_FIELDS)
                .map(field -> outcomes.ask(
                        "Afterwards: " + field._1(),
                        seen -> inOrder(seen.fields().getOrElse(field._1(), "none")),
                        Tuple2::_2));
        return questions.appendAll(changing).map(question -> question.shortened(MOST_ANSWERS));
    }

    private static Tuple2<String, String> inOrder(String text) {
        return Tuple.of(Repertoire.sortKey(text), text);
    }

    @Override
    public Option<Rejection> check(Trial<S> trial, A move) {
        return isFair(game, trial.before(), seat) ? super.check(trial, move) : Option.some(NO_REDEAL);
    }

    @Override
    protected Trial<S> resolve(Trial<S> trial, A move, Step<E> step) {
        S dealt = game.seats().redeal(trial.before(), seat, step);
        A action = game.seats().takeTurns()
                ? move
                : step.pick(game.rules()
                        .legalActions(dealt)
                        .filter(each -> game.seats().moveOf(dealt, each, seat).contains(move)));
        return new Trial<>(dealt, step.apply(game.rules(), dealt, action, event -> event));
    }

    @Override
    protected Trial<S> setUp(Step<E> step) {
        S start = step.start(game.rules(), event -> event);
        return new Trial<>(start, start);
    }

    @Override
    public Seq<A> legalActions(Trial<S> trial) {
        return game.seats().moves(trial.after(), seat);
    }

    @Override
    public Status status(Trial<S> trial) {
        return game.rules().status(trial.after());
    }
}
