package games.referee.testkit;

import games.referee.core.Decision;
import games.referee.core.Game;
import games.referee.core.Match;
import games.referee.core.Policy;
import games.referee.core.Rejection;
import games.referee.core.Text;
import games.referee.core.Usage;
import games.referee.json.Json;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.function.Supplier;

/** The laws of what a descriptor adds to the rules: all that is shown of a state, and the bots. */
record DescriptorLaws<S, A, E>(Game<?, S, A, E> game, long seed) {
    /** Shows the match's state and its last step in every way that a host can. */
    void checkShown(Match<S, A, E> match) {
        S state = match.state();
        S before = match.undo().map(Match::state).getOrElse(state);
        String imprint = StateLaws.imprint(state);
        checkTold(match.events());
        shown("The board", () -> game.board(state).getOrElse(""));
        for (int seat : SeatLaws.seatsAt(game, state)) {
            if (seat == 0 || !game.seats().seeAlike()) {
                Object view = shown(
                        "Seat " + seat + "'s view", () -> game.perspective().view(state, seat));
                shown("Writing seat " + seat + "'s view as JSON", () -> Json.write(view));
                Seq<E> seen = shown(
                        "Seat " + seat + "'s view of the events",
                        () -> game.perspective().events(before, match.events(), state, seat));
                checkTold(seen.filter(event -> !match.events().contains(event)));
            }
            shown("Seat " + seat + "'s score", () -> game.seats().score(state, seat));
            shown("Seat " + seat + "'s board", () -> game.board(state, seat).getOrElse(""));
        }
        for (String query : game.ruleSet().queries().map(Usage::verb)) {
            shown(
                    "The query " + Text.quote(query),
                    () -> game.query(query, state).get());
        }
        Breach.unless(imprint.equals(StateLaws.imprint(state)), Law.SHOWN, () -> "showing it changed " + imprint);
    }

    private void checkTold(Seq<E> events) {
        for (E event : events) {
            Breach.ifThrows(Law.SHOWN, () -> "Writing " + event + " as JSON", () -> Json.write(Json.event(event)));
            shown(() -> "Narrating " + event, () -> game.ruleSet().narrator().narrate(event));
        }
    }

    private static <T> T shown(String what, Supplier<T> call) {
        return shown(() -> what, call);
    }

    private static <T> T shown(Supplier<String> what, Supplier<T> call) {
        T answer = Breach.ifThrows(Law.SHOWN, what, call);
        Breach.unless(answer != null, Law.SHOWN, () -> what.get() + " gave null");
        return answer;
    }

    /** Any bot may be put into a game at any state, as when a save is loaded. */
    void checkBots(Match<S, A, E> match) {
        if (!match.status().isOver()) {
            game.ruleSet().botNames().forEach(name -> decide(name, made(name), match));
        }
    }

    /** Lets each bot play on by itself, so that what it remembers is tried too. */
    void checkBotsPlayingOn(Match<S, A, E> from, int steps) {
        for (String name : game.ruleSet().botNames()) {
            Policy<S, A> bot = made(name);
            Match<S, A, E> match = from;
            for (int i = 0; i < steps && !match.status().isOver(); i++) {
                Match<S, A, E> at = match;
                Decision<S, A> decision = decide(name, bot, at);
                A again = decide(name, bot, at).action();
                Breach.unless(
                        again.equals(decision.action()),
                        Law.BOTS,
                        () -> called(name) + " chose " + decision.action() + ", then " + again + ", in " + at.state());
                bot = decision.next();
                match = Breach.ifThrows(
                        Law.TOTAL,
                        () -> called(name) + "'s " + again + " in " + at.state(),
                        () -> at.play(again).get());
            }
        }
    }

    private Policy<S, A> made(String name) {
        return Breach.ifThrows(
                Law.BOTS, () -> called(name), () -> game.bot(name).get());
    }

    private Decision<S, A> decide(String name, Policy<S, A> bot, Match<S, A, E> match) {
        S state = match.state();
        Decision<S, A> decision = Breach.ifThrows(
                Law.BOTS, () -> called(name), () -> bot.decide(state, Policy.rngFor(seed, match.step())));
        Breach.unless(decision != null && decision.action() != null, Law.BOTS, () -> called(name) + " chose null");
        Option<Rejection> rejection = Breach.ifThrows(
                Law.TOTAL,
                () -> "Checking " + decision.action(),
                () -> game.rules().check(state, decision.action()));
        Breach.unless(
                rejection.isEmpty(),
                Law.BOTS,
                () -> called(name) + " chose " + decision.action() + ", which gets " + rejection.get() + ", in "
                        + state);
        return decision;
    }

    private static String called(String bot) {
        return "The bot " + Text.quote(bot);
    }
}
