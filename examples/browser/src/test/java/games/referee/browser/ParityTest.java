package games.referee.browser;

import static org.assertj.core.api.Assertions.assertThat;

import games.referee.core.Decision;
import games.referee.core.Game;
import games.referee.core.GameConsole;
import games.referee.core.Match;
import games.referee.core.Policy;
import games.referee.core.Reply;
import games.referee.core.RuleSet;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The same seed and commands give the same events on the JVM and in the browser, and so does the same bot. */
class ParityTest extends Page {
    private static final int STEPS = 1_000;
    /** No JavaScript number is this seed. Counting on from it wraps round to the least one. */
    private static final long FIRST_SEED = Long.MAX_VALUE;

    private static final String PLAY = """
            const [game, preset, seed, commands, byBot] = arguments;
            const table = new Setup(game, preset, seed).start();
            return [table.events(), ...commands.map((command) => {
              const rejection = byBot ? table.playBot() : table.play(command);
              return rejection || table.events();
            })];""";

    private static final int TURNS = 80;
    private static final String NO_ACTIONS = "{\"actions\":[]}";

    private static final String WATCH = """
            const [game, mode, steps] = arguments;
            const seen = [];
            for (let seed = 1, left = steps; left > 0; seed++) {
              const table = new Setup(game, mode, String(seed)).start();
              do {
                table.playBot();
                seen.push(table.events());
              } while (--left > 0 && JSON.parse(table.legal()).actions.length > 0);
              seen.push(table.commands(), table.log(), table.frame());
            }
            return seen;""";

    @ParameterizedTest
    @CsvSource({
        "galaxy, standard, false",
        "galaxy, one-life, true",
        "dungeon, standard, false",
        "dungeon, standard, true",
        "slime-dungeon, generated, true",
        "dungeon, generated, false",
        "zombicide, classic, false",
        "zombicide, streets, true",
        "zombicide, outbreak, false",
        "tank, random, false",
        "tank, survival, false",
        "tank, versus, false",
        "tank, campaign, true"
    })
    void eventsAreTheSame(String id, String preset, boolean byBot) {
        open("galaxy");
        Game<?, ?, ?, ?> game =
                game(RuleSet.discover().find(each -> each.id().equals(id)).get(), preset);
        List<String> all = new ArrayList<>();
        for (long seed = FIRST_SEED, steps = 0; steps < STEPS; seed++) {
            List<String> commands = new ArrayList<>();
            List<String> events = play(game, seed, byBot, commands);
            assertThat(BROWSER.executeScript(PLAY, id, preset, String.valueOf(seed), commands, byBot))
                    .as("seed %d", seed)
                    .isEqualTo(events);
            steps += commands.size();
            all.addAll(events);
        }
        assertThat(all.stream().distinct()).as("different steps").hasSizeGreaterThan(20);
    }

    /** The page's own classes run on the JVM too, so this reaches mods, secrets and opponents with no list to keep. */
    @Test
    void everyListedGamePlaysAlikeInEveryMode() {
        open("galaxy");
        for (Listing<?, ?, ?, ?> listing : Games.ALL) {
            String id = listing.ruleSet().id();
            for (String mode : listing.modes()) {
                List<String> jvm = watch(id, mode, id.endsWith("tank") ? STEPS : TURNS);
                assertThat(jvm.stream().distinct()).as("%s %s", id, mode).hasSizeGreaterThan(10);
                assertThat(BROWSER.executeScript(WATCH, id, mode, id.endsWith("tank") ? STEPS : TURNS))
                        .as("%s %s", id, mode)
                        .isEqualTo(jvm);
            }
        }
    }

    /** As {@link #WATCH}: bots play one seed after another. Gives each step's events, and how each game was left. */
    private static List<String> watch(String id, String mode, int steps) {
        List<String> seen = new ArrayList<>();
        for (int seed = 1, left = steps; left > 0; seed++) {
            Table table = new Setup(id, mode, String.valueOf(seed)).start();
            do {
                table.playBot();
                seen.add(table.events());
            } while (--left > 0 && !table.legal().equals(NO_ACTIONS));
            seen.addAll(List.of(table.commands(), table.log(), table.frame()));
        }
        return seen;
    }

    private static <C> Game<C, ?, ?, ?> game(RuleSet<C, ?, ?, ?> ruleSet, String preset) {
        return ruleSet.game(ruleSet.presets().get(preset).get());
    }

    /** Gives the events of the set-up and of each step, and collects the commands. */
    private static <S, A, E> List<String> play(Game<?, S, A, E> game, long seed, boolean byBot, List<String> commands) {
        var notation = game.ruleSet().notation();
        GameConsole<S, A, E> console = GameConsole.of(game);
        Policy<S, A> policy = byBot
                ? game.bot(game.ruleSet().botNames().head()).get()
                : Policy.of((state, rng) -> rng.<A>pick(game.rules()
                                .legalActions(state)
                                .filter(action -> !List.of("quit", "pause").contains(notation.format(action))))
                        .value());
        Reply<S, A, E> reply = console.open(game.start(seed));
        List<String> events = new ArrayList<>(List.of(reply.events().mkString("; ")));
        while (commands.size() < STEPS && !reply.match().status().isOver()) {
            Match<S, A, E> match = reply.match();
            Decision<S, A> decision = policy.decide(match.state(), Policy.rngFor(seed, match.step()));
            policy = decision.next();
            reply = console.play(match, decision.action());
            commands.add(notation.format(decision.action()));
            events.add(reply.events().mkString("; "));
        }
        return events;
    }
}
