package games.referee.server;

import com.fasterxml.jackson.databind.JsonNode;
import games.referee.core.Game;
import games.referee.core.Policy;
import games.referee.core.Rejection;
import games.referee.core.Rng;
import games.referee.core.RuleSet;
import games.referee.core.Text;
import games.referee.json.Configs;
import games.referee.lab.Bots;
import games.referee.table.Table;
import io.vavr.collection.List;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import io.vavr.control.Try;

/**
 * All that a table is made from. It is built from these stored values the first time too, so it replays as it played.
 *
 * @param config the whole of it, so that a later release's defaults do not change the game
 * @param bots their names, by seat
 */
record Terms(
        String game,
        int revision,
        Option<String> preset,
        String config,
        Map<Integer, String> bots,
        boolean allowsUndo,
        long seed) {

    static Terms of(
            RuleSet<?, ?, ?, ?> ruleSet,
            Option<String> preset,
            String changes,
            Map<Integer, String> bots,
            boolean allowsUndo) {
        String config = Configs.write(config(ruleSet, preset, changes));
        return new Terms(ruleSet.id(), ruleSet.revision(), preset, config, bots, allowsUndo, Secrets.seed());
    }

    private static <C> C config(RuleSet<C, ?, ?, ?> ruleSet, Option<String> preset, String json) {
        return Configs.read(base(ruleSet, preset), json)
                .getOrElseThrow(problem -> Refusal.of(Rejection.of("bad-config", "config: " + problem.message())));
    }

    private static <C> C base(RuleSet<C, ?, ?, ?> ruleSet, Option<String> preset) {
        return preset.map(name -> ruleSet.presets()
                        .get(name)
                        .getOrElseThrow(() -> unknown(
                                "preset", name, ruleSet.presets().keySet().toList())))
                .getOrElse(ruleSet.defaultConfig());
    }

    static Refusal unknown(String what, String name, Seq<String> choices) {
        String offer = choices.isEmpty() ? " There are none." : choices.mkString(" Choose from: ", ", ", ".");
        return Refusal.of(Rejection.of(
                "unknown-" + what,
                "Unknown " + what + " " + Text.quote(name) + "." + Text.didYouMean(name, choices) + offer));
    }

    <C, S, A, E> Table<S, A, E> start(RuleSet<C, S, A, E> ruleSet) {
        Game<C, S, A, E> played = ruleSet.game(config(ruleSet, preset, config));
        int seats = played.seats().count();
        if (seats > Limits.SEATS) {
            throw Refusal.tooCostly("A table has at most " + Limits.SEATS + " seats, not " + seats + ".");
        }
        Table.Builder<S, A, E> table = Table.builder(played).botLimit(Limits.BOT_ACTIONS);
        bots.forEach((seat, name) -> table.bot(seat, bot(played, seat, name)));
        if (bots.size() == seats) {
            throw Refusal.badRequest("bots must leave a seat for a person.");
        }
        return (allowsUndo ? table.allowUndo() : table).start(Rng.seeded(seed));
    }

    private static <S, A> Policy<S, A> bot(Game<?, S, A, ?> game, int seat, String name) {
        int seats = game.seats().count();
        if (seat >= seats) {
            throw Refusal.badRequest("bots names seat " + seat + ", but the last seat is " + (seats - 1) + ".");
        }
        String budget = name.substring(name.indexOf(':') + 1).strip();
        if (Try.of(() -> Integer.parseInt(budget)).exists(actions -> actions > Limits.BOT_BUDGET)) {
            throw Refusal.tooCostly("A bot's budget is at most " + Limits.BOT_BUDGET + ".");
        }
        return Bots.forSeat(game, seat, name).getOrElseThrow(Refusal::of);
    }

    /** The preset that was asked for, or else the one that is the default config. */
    Option<String> presetOf(RuleSet<?, ?, ?, ?> ruleSet) {
        return preset.orElse(() -> ruleSet.presets()
                .find(named -> named._2().equals(ruleSet.defaultConfig()))
                .map(named -> named._1()));
    }

    /** The keys in which the config differs from the preset. Their values may be secrets, such as a map. */
    Seq<String> changedKeys(RuleSet<?, ?, ?, ?> ruleSet) {
        JsonNode usual = Body.tree(Configs.write(base(ruleSet, preset)));
        JsonNode own = Body.tree(config);
        return List.ofAll(own::fieldNames).filter(key -> !own.get(key).equals(usual.get(key)));
    }
}
