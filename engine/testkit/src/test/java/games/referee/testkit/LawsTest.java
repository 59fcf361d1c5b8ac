package games.referee.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import games.referee.core.Match;
import games.referee.core.NoConfig;
import games.referee.core.Notation;
import games.referee.core.Rejection;
import games.referee.core.Require;
import games.referee.core.RuleSet;
import games.referee.core.Rules;
import games.referee.core.Status;
import games.referee.core.Step;
import games.referee.testkit.Race.Move;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Locale;
import java.util.Set;
import net.jqwik.api.Arbitraries;
import org.junit.jupiter.api.Test;

class LawsTest {
    private static void assertBreaks(int law, String detail, Race rules) {
        var games = Playthroughs.of(rules.ruleSet()).alsoTrying(Arbitraries.of(Move.class));
        assertThatThrownBy(() -> Laws.of(games).check())
                .isInstanceOf(AssertionError.class)
                .hasMessageStartingWith("Law " + law + " is broken")
                .hasMessageContainingAll(detail, "seed:", "commands:");
    }

    @Test
    void soundRulesPassAndSayWhatWasReached() {
        Coverage coverage = Laws.of(new Race().ruleSet()).games(10).check();
        assertThat(coverage.finishedGames()).isEqualTo(10);
        assertThat(coverage.states()).isGreaterThan(100);
        assertThat(coverage.oddsChecked()).isEqualTo(coverage.states() - 10);
        assertThat(coverage.rejections()).isPositive();
        assertThat(Laws.of(new Race().ruleSet()).games(10).check()).hasToString(coverage.toString());
    }

    @Test
    void law1CatchesAHiddenCounter() {
        assertBreaks(1, ", then ", new Race() {
            private int calls;

            @Override
            protected State resolve(State state, Move move, Step<String> step) {
                step.emit("call " + calls++);
                return super.resolve(state, move, step);
            }
        });
    }

    @Test
    void law1CatchesTheDefaultLocale() {
        assertBreaks(1, "Turkish", new Race() {
            @Override
            protected State resolve(State state, Move move, Step<String> step) {
                step.emit("quick".toUpperCase(Locale.getDefault()));
                return super.resolve(state, move, step);
            }
        });
    }

    @Test
    void law2CatchesAChangedInput() {
        class Scribbler extends Rules<StringBuilder, Move, String> {
            @Override
            protected StringBuilder setUp(Step<String> step) {
                return new StringBuilder();
            }

            @Override
            public Option<Rejection> check(StringBuilder state, Move move) {
                return Option.none();
            }

            @Override
            protected StringBuilder resolve(StringBuilder state, Move move, Step<String> step) {
                state.append(1);
                return state;
            }

            @Override
            public Seq<Move> legalActions(StringBuilder state) {
                return List.of(Move.values());
            }

            @Override
            public Status status(StringBuilder state) {
                return Status.ONGOING;
            }
        }
        var ruleSet = RuleSet.builder("scribbler", new Scribbler(), Notation.ofEnum(Move.values()))
                .build();
        assertThatThrownBy(() -> Laws.of(ruleSet).check()).hasMessageContainingAll("Law 2", "changed its input");
    }

    @Test
    void lawsPutTheDefaultLocaleBack() {
        Locale before = Locale.getDefault();
        try {
            Locale.setDefault(Locale.CANADA);
            Laws.of(new Race().ruleSet()).games(1).check();
            assertThat(Locale.getDefault()).isEqualTo(Locale.CANADA);
        } finally {
            Locale.setDefault(before);
        }
    }

    /** Its states share a tally that only their text shows, so that nothing but law 2 can object. */
    private static Race sharing(StringBuilder tally) {
        return new Race() {
            @Override
            @SuppressWarnings("unchecked")
            protected State setUp(Step<String> step) {
                return new State(0, (Seq<String>) (Seq<?>) List.of(tally));
            }

            @Override
            public Seq<Move> legalActions(State state) {
                tally.append('.');
                return super.legalActions(state);
            }
        };
    }

    @Test
    void law2CatchesAListingThatChangesTheState() {
        assertBreaks(2, "listing the actions changed", sharing(new StringBuilder()));
    }

    @Test
    void law2CatchesAnEarlierStateThatLaterPlayChanges() {
        StringBuilder tally = new StringBuilder();
        var game = new Race() {
            @Override
            protected State setUp(Step<String> step) {
                return sharing(tally).setUp(step);
            }

            @Override
            protected State resolve(State state, Move move, Step<String> step) {
                tally.append('.');
                return new State(1, List.empty());
            }
        }.ruleSet().game();

        assertThatThrownBy(() -> new GameLaws<>(game, 1).check(List.of(Move.WALK)))
                .hasMessageStartingWith("later play changed");
    }

    @Test
    void law3CatchesASetUpThatThrows() {
        assertBreaks(3, "The set-up threw", new Race() {
            @Override
            protected State setUp(Step<String> step) {
                throw new IllegalStateException("no track");
            }
        });
    }

    @Test
    void law4CatchesAnActionListedTwiceAndAListedHostAction() {
        assertBreaks(4, "an action is twice", new Race() {
            @Override
            public Seq<Move> legalActions(State state) {
                return super.legalActions(state).appendAll(super.legalActions(state));
            }
        });
        assertThatThrownBy(() -> Laws.of(new Race().ruleSet())
                        .hostActions(Move.REST::equals)
                        .check())
                .hasMessageContainingAll("Law 4", "the host action REST is listed");
    }

    @Test
    void law5TriesWhatWasOnceLegalWithoutBeingToldTo() {
        Race restless = new Race() {
            @Override
            public Option<Rejection> check(State state, Move move) {
                return move == Move.WALK ? Option.none() : super.check(state, move);
            }
        };
        assertThatThrownBy(() -> Laws.of(restless.ruleSet()).check())
                .hasMessageContaining("the finished game accepts WALK");
    }

    @Test
    void anActionTooWideForLaw9IsNotCountedAsChecked() {
        Race wide = new Race() {
            @Override
            protected State resolve(State state, Move move, Step<String> step) {
                step.emit("wind " + step.die(201));
                return super.resolve(state, move, step);
            }
        };
        Coverage coverage =
                Laws.of(Playthroughs.of(wide.ruleSet()).steps(2)).games(1).check();
        assertThat(coverage).hasToString("3 states, 0 rejections, 0 finished games, 0 actions' odds");
    }

    @Test
    void aSettingThatWouldBeLostIsRefused() {
        var games = Playthroughs.of(new Race().ruleSet());
        assertThatThrownBy(() -> games.ledBy("walker")).hasMessageContaining("no bot 'walker'");
        assertThatThrownBy(() -> Laws.of(games).invariant("a", state -> true).invariant("a", state -> false))
                .hasMessageContaining("already");
    }

    @Test
    void law3CatchesAThrow() {
        assertBreaks(3, "Applying WALK threw", new Race() {
            @Override
            protected State resolve(State state, Move move, Step<String> step) {
                Require.that(move != Move.WALK || state.distance() < 20, "legs", "are tired");
                return super.resolve(state, move, step);
            }
        });
    }

    @Test
    void law3CatchesAFickleCheck() {
        assertBreaks(3, "check gave", new Race() {
            private int calls;

            @Override
            public Option<Rejection> check(State state, Move move) {
                return super.check(state, move).map(rejection -> Rejection.of("code-" + calls++, "No."));
            }
        });
    }

    @Test
    void law4CatchesAListedActionThatIsRejected() {
        assertBreaks(4, "CHEAT is listed", new Race() {
            @Override
            public Seq<Move> legalActions(State state) {
                return state.distance() == 7 ? List.of(Move.values()) : super.legalActions(state);
            }
        });
    }

    @Test
    void law4CatchesAnUnstableOrder() {
        assertBreaks(4, "the list changes", new Race() {
            private int calls;

            @Override
            public Seq<Move> legalActions(State state) {
                return super.legalActions(state).rotateLeft(calls++);
            }
        });
    }

    private static Race hiding(Move hidden) {
        return new Race() {
            @Override
            public Option<Rejection> check(State state, Move move) {
                return super.check(state, Move.RUN);
            }

            @Override
            public Seq<Move> legalActions(State state) {
                return super.legalActions(state).remove(hidden);
            }
        };
    }

    @Test
    void law4CatchesAnUnlistedActionButAllowsSpellingsAndHostActions() {
        assertBreaks(4, "RUN is accepted, but is not listed", hiding(Move.RUN));
        // CHEAT is accepted here, and acts as WALK does.
        var games = Playthroughs.of(hiding(Move.RUN).ruleSet()).alsoTrying(Arbitraries.of(Move.class));
        assertThat(Laws.of(games).hostActions(Move.RUN::equals).games(5).check().finishedGames())
                .isEqualTo(5);
    }

    @Test
    void law5CatchesADeadEnd() {
        assertBreaks(5, "the game is ongoing", new Race() {
            @Override
            public Seq<Move> legalActions(State state) {
                return state.distance() == 13 ? List.empty() : super.legalActions(state);
            }
        });
    }

    @Test
    void law5CatchesPlayAfterTheEnd() {
        assertBreaks(5, "the finished game accepts REST", new Race() {
            @Override
            public Option<Rejection> check(State state, Move move) {
                return move == Move.REST ? Option.none() : super.check(state, move);
            }
        });
    }

    @Test
    void law6CatchesALossyNotation() {
        assertBreaks(6, "REST is written 'walk'", new Race() {
            @Override
            Notation<Move> notation() {
                Notation<Move> sound = super.notation();
                return new Misspelling<>(move -> sound.format(move == Move.REST ? Move.WALK : move), sound::parse);
            }
        });
    }

    @Test
    void law7RunsTheRulesOwnValidation() {
        assertBreaks(7, "distance: must be from 0 to 30", new Race() {
            @Override
            public void validate(State state) {
                Require.range("distance", state.distance(), 0, FINISH);
            }
        });
    }

    @Test
    void aFailureIsShrunkToCommandsThatStillFail() {
        Race race = new Race();
        assertThatThrownBy(() -> Laws.of(race.ruleSet())
                        .invariant("near", state -> state.distance() < 25)
                        .check())
                .hasMessageContainingAll("Law 7", "'near' fails")
                .satisfies(failure -> {
                    var lines = List.ofAll(failure.getMessage().lines().toList())
                            .tail()
                            .map(line -> line.substring(12));
                    var moves = List.of(lines.get(1).split("; ", -1))
                            .map(text -> race.notation().parse(text).get());
                    var start = Match.start(race, Long.parseLong(lines.get(0)));
                    assertThat(start.playAll(moves).get().state().distance()).isGreaterThanOrEqualTo(25);
                    assertThat(List.range(0, moves.size()))
                            .allMatch(i -> start.playAll(moves.removeAt(i))
                                            .get()
                                            .state()
                                            .distance()
                                    < 25);
                });
    }

    record Lap(int number) {}

    @Test
    void law8CatchesASnapshotThatLosesSomething() {
        assertBreaks(8, "distance=", new Race() {
            @Override
            RuleSet<NoConfig, State, Move, String> ruleSet() {
                return descriptor()
                        .snapshot(
                                Lap.class,
                                (rules, state) -> new Lap(state.distance() / 10),
                                (rules, lap) -> new State(lap.number() * 10, List.empty()))
                        .build();
            }
        });
    }

    @Test
    void law8PlaysOnFromTheSnapshot() {
        assertBreaks(8, "after a save at step", new Race() {
            private final Set<State> restored = Collections.newSetFromMap(new IdentityHashMap<>());

            @Override
            protected State resolve(State state, Move move, Step<String> step) {
                step.emit(restored.contains(state) ? "stiff" : "fresh");
                return super.resolve(state, move, step);
            }

            @Override
            RuleSet<NoConfig, State, Move, String> ruleSet() {
                return descriptor()
                        .snapshot(Lap.class, (rules, state) -> new Lap(state.distance()), (rules, lap) -> {
                            State state = new State(lap.number(), List.empty());
                            restored.add(state);
                            return state;
                        })
                        .build();
            }
        });
    }

    @Test
    void law9CatchesRulesThatPlayDifferentlyWhenAskedForOdds() {
        assertBreaks(9, "no outcome of", new Race() {
            @Override
            protected State resolve(State state, Move move, Step<String> step) {
                boolean watched = StackWalker.getInstance()
                        .walk(frames ->
                                frames.anyMatch(frame -> frame.getMethodName().equals("outcomes")));
                return super.resolve(state, watched ? Move.WALK : move, step);
            }
        });
    }

    @Test
    void law10CatchesABoardThatChangesTheState() {
        StringBuilder tally = new StringBuilder();
        var game = sharing(tally)
                .descriptor()
                .board((rules, state) -> tally.append('!').toString())
                .build()
                .game();

        assertThatThrownBy(() -> new DescriptorLaws<>(game, 1).checkShown(game.start(1)))
                .hasMessageStartingWith("showing it changed");
    }
}
