package games.referee.browser;

import games.referee.core.Decision;
import games.referee.core.Game;
import games.referee.core.GameConsole;
import games.referee.core.Match;
import games.referee.core.Policy;
import games.referee.core.Rejection;
import games.referee.core.Reply;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;

/** One game in the page: its timeline, the step that is shown, and what has been told. */
final class Session<S, A, E> {
    private static final int LINES_SHOWN = 60;

    private record Line(int step, String text) {}

    private final Game<?, S, A, E> game;
    private final GameConsole<S, A, E> console;
    private final Presenter<S, A, E> presenter;
    private final long seed;
    private final Policy<S, A> freshBot;

    /** Seeking back from the end replays from one checkpoint, where seeking forward would replay every step. */
    private Match<S, A, E> end;

    private Match<S, A, E> now;
    private Seq<E> events = List.empty();
    private List<Line> newestFirst = List.empty();
    private Policy<S, A> bot;

    Session(Game<?, S, A, E> game, Presenter<S, A, E> presenter, long seed) {
        this.game = game;
        this.console = GameConsole.of(game);
        this.presenter = presenter;
        this.seed = seed;
        this.freshBot = game.bot(game.ruleSet().botNames().head()).get();
        this.bot = freshBot;
        this.end = game.start(seed);
        this.now = end;
        take(console.open(now));
    }

    /** Takes one action, or says why not. */
    Option<Rejection> play(String command) {
        bot = freshBot;
        return game.ruleSet().notation().parse(command).fold(Option::some, action -> take(console.play(now, action)));
    }

    /** Lets the bot take one action, with the chance that it has in the harness. */
    void playBot() {
        if (!now.status().isOver()) {
            Decision<S, A> decision = bot.decide(now.state(), Policy.rngFor(seed, now.step()));
            bot = decision.next();
            take(console.play(now, decision.action()));
        }
    }

    /** Shows the step, or the nearest that there is. */
    void seek(int step) {
        now = end.seek(Math.max(0, Math.min(step, end.step()))).get();
        events = List.empty();
        bot = freshBot;
    }

    private Option<Rejection> take(Reply<S, A, E> reply) {
        if (reply.rejection().isEmpty()) {
            newestFirst = toldSoFar();
            now = reply.match();
            end = now;
            events = reply.events();
            if (!reply.text().isEmpty()) {
                newestFirst = newestFirst.prependAll(
                        List.of(reply.text().split("\n", -1)).reverse().map(text -> new Line((int) now.step(), text)));
            }
        }
        return reply.rejection();
    }

    private List<Line> toldSoFar() {
        return newestFirst.dropWhile(line -> line.step() > now.step());
    }

    JsonObject frame() {
        return new JsonObject()
                .put("step", (int) now.step())
                .put("steps", (int) end.step())
                .put("status", now.status().kind())
                .put("told", toldSoFar().size())
                .put("view", presenter.view(now.state()))
                .list("effects", events, presenter::effect);
    }

    JsonObject log() {
        return new JsonObject()
                .list(
                        "lines",
                        toldSoFar().take(LINES_SHOWN).reverse(),
                        line -> new JsonObject().put("step", line.step()).put("text", line.text()));
    }

    JsonObject legal() {
        return new JsonObject()
                .list(
                        "actions",
                        now.legalActions(),
                        action -> presenter.button(action).put("command", format(action)));
    }

    JsonObject odds(String command) {
        return game.ruleSet()
                .notation()
                .parse(command)
                .flatMap(action -> presenter.odds(now.state(), action))
                .fold(
                        rejection -> new JsonObject().put("refused", rejection.code()),
                        questions -> new JsonObject().list("questions", questions, OddsQuestion::toJson));
    }

    Seq<E> events() {
        return events;
    }

    Seq<String> commands() {
        return presenter.script(Vector.ofAll(now.history()).map(this::format));
    }

    private String format(A action) {
        return game.ruleSet().notation().format(action);
    }
}
