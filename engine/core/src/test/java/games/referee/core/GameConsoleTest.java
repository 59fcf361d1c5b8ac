package games.referee.core;

import static org.assertj.core.api.Assertions.assertThat;

import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Either;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GameConsoleTest {
    private final Game<Integer, Integer, Climb.Move, String> game = Climb.descriptor()
            .narrator(event -> event.equals("up 1") ? "" : event + "!")
            .query("height", "How high you are", (rules, height) -> height + " m")
            .build()
            .game(7);
    private final GameConsole<Integer, Climb.Move, String> console = GameConsole.of(game);
    private final Match<Integer, Climb.Move, String> start = game.start(42);

    private Reply<Integer, Climb.Move, String> type(String... lines) {
        return List.of(lines).foldLeft(console.open(start), (reply, line) -> console.respond(reply.match(), line));
    }

    @Test
    void narratesTheStartAndEachAction() {
        assertThat(type()).hasToString("Reply[started: began!]");
        assertThat(type("  LEAP ")).hasToString("Reply[played: up 5!]");
        assertThat(type("crawl").text()).isEmpty();
        assertThat(type("crawl").events()).containsExactly("up 1");
        assertThat(console.play(start, Climb.Move.LEAP).text()).isEqualTo("up 5!");
        assertThat(console.open(type("leap").match()).events()).isEmpty();
    }

    @Test
    void silentEventsLeaveNoBlankLines() {
        assertThat(game.ruleSet().narrator().narrateAll(List.of("up 1", "up 2")))
                .containsExactly("up 2!");
    }

    @Test
    void aHostCanGiveItsOwnWords() {
        assertThat(console.narratedBy(event -> "Hop.").respond(start, "leap").text())
                .isEqualTo("Hop.");
    }

    @Test
    void undoesAndRedoes() {
        assertThat(type("leap", "undo")).hasToString("Reply[undone: Undid 'leap'.]");
        assertThat(type("leap", "undo", "redo")).hasToString("Reply[redone: up 5!]");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "fly|no-wings|You have no wings.",
                "undo|nothing-to-undo|There is nothing to undo.",
                "hieght|unknown-command|Unknown command 'hieght'. Did you mean 'height'?",
                "leap far|bad-argument|Write it as: leap.",
                "undo 2|bad-argument|Write it as: undo.",
                "restart|game-not-over|This game is not over yet."
            })
    void aRejectionChangesNothing(String line, String code, String text) {
        var reply = type(line);
        assertThat(reply.kind()).isEqualTo(Reply.Kind.REJECTED);
        assertThat(reply.rejection().get().code()).isEqualTo(code);
        assertThat(reply.text()).isEqualTo(text);
        assertThat(reply.match()).isSameAs(start);
    }

    @Test
    void answersWithoutChangingAnything() {
        assertThat(type("leap", "Height")).hasToString("Reply[answered: 5 m]");
        assertThat(type(" ").kind()).isEqualTo(Reply.Kind.SKIPPED);
        assertThat(type("exit").exit()).isTrue();
        assertThat(type("help").exit()).isFalse();
        assertThat(console.play(start, Climb.Move.FLY).match()).isSameAs(start);
        assertThat(console.mentioning(new Usage("save FILE", "Keep the game"))
                        .respond(start, "help")
                        .text())
                .isEqualTo("""
                        leap
                        crawl
                        fly
                        height     How high you are
                        restart    Begin a new game, once this one is over
                        save FILE  Keep the game
                        undo       Take back the last action
                        redo       Take it again
                        help       List the commands
                        exit       Leave""");
    }

    @Test
    void aRestartOfTheGamesOwnIsListedOnce() {
        Notation<Climb.Move> restarting = new Notation<>() {
            @Override
            public Either<Rejection, Climb.Move> parse(String line) {
                return Either.right(Climb.Move.CRAWL);
            }

            @Override
            public String format(Climb.Move move) {
                return "restart";
            }

            @Override
            public Seq<Usage> usages() {
                return List.of(new Usage("restart", "Go back down"));
            }
        };
        var own = RuleSet.builder("climb", new Climb(7), restarting).build().game();
        assertThat(GameConsole.of(own).usages().filter(usage -> usage.verb().equals("restart")))
                .containsExactly(new Usage("restart", "Go back down"));
    }

    @Test
    void restartAfterTheEndKeepsTheStreamAndTheHistoryLimit() {
        var won = type("leap", "leap", "leap").match().keepingLast(1);
        var fresh = console.respond(won, "restart");
        assertThat(fresh).hasToString("Reply[started: began!]");
        assertThat(fresh.match().firstRng()).containsExactly(won.rng());
        assertThat(fresh.match().historyLimit()).containsExactly(1);
    }

    @Test
    void aShorthandPlaysUntilTheGameEndsAndShowsOnlyWhatTheSideSees() {
        Notation<Climb.Move> tenfold = new Notation<>() {
            @Override
            public Either<Rejection, Climb.Move> parse(String line) {
                return Either.right(Climb.Move.LEAP);
            }

            @Override
            public String format(Climb.Move move) {
                return "leap";
            }

            @Override
            public Either<Rejection, Seq<Climb.Move>> parseAll(String line) {
                return parse(line).map(move -> List.fill(10, move));
            }
        };
        Perspective<Integer, String> heightsOnly = new Perspective<>() {
            @Override
            public Object view(Integer height, int side) {
                return height;
            }

            @Override
            public Seq<String> events(Integer before, Seq<String> events, Integer after, int side) {
                return List.of(before + ">" + after);
            }
        };
        var hidden = RuleSet.builder("climb", new Climb(7), tenfold)
                .perspective(rules -> heightsOnly)
                .build()
                .game();
        assertThat(GameConsole.of(hidden).respond(hidden.start(42), "go").events())
                .containsExactly("0>5", "5>6", "6>8");
    }

    @Test
    void takesASpaceForAHyphen() {
        var asking = Climb.descriptor()
                .query("how-high", "", (rules, height) -> height + " m")
                .build()
                .game();
        assertThat(GameConsole.of(asking).respond(start, "how high").text()).isEqualTo("0 m");
    }
}
