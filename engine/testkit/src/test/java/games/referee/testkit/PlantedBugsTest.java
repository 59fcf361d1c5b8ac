package games.referee.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import games.referee.core.Decision;
import games.referee.core.Notation;
import games.referee.core.Policy;
import games.referee.core.Rejection;
import games.referee.core.RuleSet;
import games.referee.core.Status;
import games.referee.core.Step;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.Locale;
import org.junit.jupiter.api.Test;

/** One bug to a rule set, for laws 10, 11 and 13 to 16. {@link LawsTest} and {@link EqualityLawTest} plant the rest. */
class PlantedBugsTest {
    /** The same law must catch it under a variant whose state wraps the game's. */
    private static void assertCaught(int law, String detail, Showdown buggy) {
        var ruleSet = buggy.descriptor().build();
        for (RuleSet<?, ?, ?, ?> game : List.<RuleSet<?, ?, ?, ?>>of(ruleSet, counting(ruleSet))) {
            assertThatThrownBy(() -> Laws.of(game).games(3).check())
                    .isInstanceOf(AssertionError.class)
                    .hasMessageStartingWith("Law " + law + " is broken")
                    .hasMessageContainingAll(detail, "seed:", "commands:");
        }
    }

    private static RuleSet<?, ?, ?, ?> counting(RuleSet<?, Showdown.State, Showdown.Action, Showdown.Event> ruleSet) {
        return ruleSet.variant("counting")
                .keeping("raises", 0, Showdown.Raised.class, (state, raised, step) -> state.value() + 1)
                .build();
    }

    @Test
    void theSoundGameAndItsVariantPassWithEveryLawReached() {
        var ruleSet = new Showdown().descriptor().build();
        for (RuleSet<?, ?, ?, ?> game : List.<RuleSet<?, ?, ?, ?>>of(ruleSet, counting(ruleSet))) {
            Coverage reached = Laws.of(game).games(5).check();

            assertThat(reached.finishedGames()).isEqualTo(5);
            assertThat(reached.mergedOddsChecked()).isEqualTo(5 * Showdown.ROUNDS);
            assertThat(reached.redeals()).isEqualTo(5 * Showdown.ROUNDS * 2);
        }
    }

    @Test
    void anActionTooWideForEveryStateIsComparedNowAndThen() {
        Showdown wide = new Showdown() {
            @Override
            int bonus(Step<Event> step) {
                return step.merged(dice -> dice.die(20) + dice.die(20));
            }
        };

        assertThat(Laws.of(wide.descriptor().build()).games(5).check().mergedOddsChecked())
                .isEqualTo(2);
    }

    @Test
    void aWaivedLawAloneIsLetThrough() {
        Showdown twoBugs = new Showdown() {
            @Override
            String pot(State state) {
                throw new UnsupportedOperationException();
            }

            @Override
            Policy<State, Action> bot() {
                return Policy.of((state, rng) -> new Bid(1));
            }
        };
        var laws = Laws.of(twoBugs.descriptor().build()).games(1);

        assertThatThrownBy(laws.waiving(10)::check).hasMessageStartingWith("Law 11");
        assertThat(laws.waiving(10).waiving(11).check().finishedGames()).isEqualTo(1);
        assertThatThrownBy(() -> laws.waiving(9)).hasMessageContaining("from 10 to 16");
    }

    @Test
    void aLeadingBotThatThrowsIsABreachToo() {
        var ruleSet = new Showdown()
                .descriptor()
                .bot(
                        "lost",
                        rules -> Policy.of(
                                (state, rng) -> List.<Showdown.Action>empty().head()))
                .build();

        assertThatThrownBy(Laws.of(Playthroughs.of(ruleSet).ledBy("lost"))::check)
                .hasMessageContainingAll("Law 11", "'lost' threw");
    }

    @Test
    void aListedActionThatTheDescriptorCallsTheHosts() {
        var ruleSet = new Showdown()
                .descriptor()
                .hostActionsAre(new Showdown.Bids(1, 2)::equals)
                .build();

        assertThatThrownBy(Laws.of(ruleSet)::check).hasMessageContainingAll("Law 4", "the host action Bids");
    }

    @Test
    void aViewThatThrowsForOneSeat() {
        assertCaught(10, "Seat 1's view threw", new Showdown() {
            @Override
            Object view(State state, int seat) {
                return super.view(state, state.round() == 4 ? 2 * seat : seat);
            }
        });
    }

    @Test
    void aViewThatCannotBeWritten() {
        assertCaught(10, "view as JSON threw", new Showdown() {
            @Override
            Object view(State state, int seat) {
                return state.round() == ROUNDS ? new Thread() : super.view(state, seat);
            }
        });
    }

    @Test
    void aQueryThatGivesNull() {
        assertCaught(10, "The query 'pot' gave null", new Showdown() {
            @Override
            String pot(State state) {
                return state.pot() > 0 ? super.pot(state) : null;
            }
        });
    }

    @Test
    void aFilterOfEventsThatThrowsOnNone() {
        assertCaught(10, "view of the events threw", new Showdown() {
            @Override
            Seq<Event> seen(Seq<Event> events, int seat) {
                return seat == 0 ? events : events.tail();
            }
        });
    }

    @Test
    void anEventThatCannotBeWritten() {
        assertCaught(10, "as JSON threw", new Showdown() {
            @Override
            Object shown(State state) {
                return Locale.ROOT;
            }
        });
    }

    @Test
    void aNarratorThatForgetsAnEvent() {
        assertCaught(10, "Narrating Shown", new Showdown() {
            @Override
            String narrate(Event event) {
                return "Up by " + ((Raised) event).coins();
            }
        });
    }

    @Test
    void aNarratorThatForgetsAnEventThatOnlyASeatIsGiven() {
        assertCaught(10, "Narrating Raised[coins=0]", new Showdown() {
            @Override
            Seq<Event> seen(Seq<Event> events, int seat) {
                return events.map(event -> seat == 1 ? new Raised(0) : event);
            }

            @Override
            String narrate(Event event) {
                return event.equals(new Raised(0)) ? null : super.narrate(event);
            }
        });
    }

    @Test
    void aBoardThatThrowsLate() {
        assertCaught(10, "board threw", new Showdown() {
            @Override
            String board(State state, int seat) {
                return ".".repeat(30 - state.pot());
            }
        });
    }

    @Test
    void aQueryThatDividesByZero() {
        assertCaught(10, "The query 'pot' threw", new Showdown() {
            @Override
            String pot(State state) {
                return state.pot() / (ROUNDS - state.round()) + " for each round left";
            }
        });
    }

    @Test
    void aScoreThatThrows() {
        assertCaught(10, "Seat 1's score threw", new Showdown() {
            @Override
            int score(State state, int seat) {
                return state.cards().get(seat + 1);
            }
        });
    }

    @Test
    void aBotsIllegalMove() {
        assertCaught(11, "The bot 'bold' chose Bids[first=3", new Showdown() {
            @Override
            Policy<State, Action> bot() {
                return Policy.of((state, rng) -> new Bids(state.round() == 5 ? 3 : 1, 1));
            }
        });
    }

    @Test
    void aBotThatThrows() {
        assertCaught(11, "The bot 'bold' threw", new Showdown() {
            @Override
            Policy<State, Action> bot() {
                return Policy.of((state, rng) -> legalActions(state).get(state.round()));
            }
        });
    }

    @Test
    void aBotThatGivesNull() {
        var ruleSet = new Showdown().descriptor().bot("mute", rules -> (state, rng) -> null);

        assertThatThrownBy(Laws.of(ruleSet.build())::check).hasMessageContainingAll("Law 11", "'mute' chose null");
    }

    @Test
    void aBotThatIsLostAtTheStart() {
        assertCaught(11, "The bot 'bold' chose Bids[first=0", new Showdown() {
            @Override
            Policy<State, Action> bot() {
                return Policy.of((state, rng) -> new Bids(Math.min(state.round(), 1), 1));
            }
        });
    }

    @Test
    void aBotThatMisremembers() {
        assertCaught(11, "The bot 'bold' chose Bids[first=0", new Showdown() {
            @Override
            Policy<State, Action> bot() {
                return (state, rng) -> new Decision<>(new Bids(1, 1), Policy.of((later, dice) -> new Bids(0, 1)));
            }
        });
    }

    @Test
    void aBotWithAHiddenCounter() {
        assertCaught(11, ", then ", new Showdown() {
            private int calls;

            @Override
            Policy<State, Action> bot() {
                return Policy.of((state, rng) -> new Bids(1 + calls++ % 2, 1));
            }
        });
    }

    @Test
    void anActionThatNoSeatOwns() {
        assertCaught(13, "no seat has a say in Bids[first=2, second=2]", new Showdown() {
            @Override
            Option<Action> moveOf(Bids bids, int seat) {
                return super.moveOf(bids, seat).filter(move -> !bids.equals(new Bids(2, 2)));
            }
        });
    }

    @Test
    void movesThatJoinIntoAnotherAction() {
        assertCaught(13, "which join into", new Showdown() {
            @Override
            Option<Action> moveOf(Bids bids, int seat) {
                return super.moveOf(bids, 0);
            }
        });
    }

    @Test
    void movesThatJoinIntoNothing() {
        assertCaught(13, "they join into no action", new Showdown() {
            @Override
            public Seq<Action> legalActions(State state) {
                return super.legalActions(state).remove(new Bids(1, 2));
            }
        });
    }

    @Test
    void aMoveThatTheNotationCannotRead() {
        assertCaught(13, "is written 'bid ", new Showdown() {
            @Override
            Notation<Action> notation() {
                Notation<Action> sound = super.notation();
                return new Misspelling<>(sound::format, line -> sound.parse(line.replace("bid ", "bet ")));
            }
        });
    }

    @Test
    void aWinnerWithNoSeat() {
        assertCaught(13, "names side 2, but there are only 2 seats", new Showdown() {
            @Override
            public Status status(State state) {
                return state.round() == ROUNDS ? Status.wonBy(2) : Status.ONGOING;
            }
        });
    }

    @Test
    void aRedealOfTheSeatsOwnCard() {
        assertCaught(14, "it changes the view", new Showdown() {
            @Override
            State redeal(State state, int seat, Step<?> step) {
                return super.redeal(state, 1 - seat, step);
            }
        });
    }

    @Test
    void aRedealThatDealsACardTwice() {
        assertCaught(14, "cards: must differ", new Showdown() {
            @Override
            State redeal(State state, int seat, Step<?> step) {
                return withCard(state, 1 - seat, step.draw(DECK));
            }
        });
    }

    @Test
    void aRedealThatPeeks() {
        assertCaught(14, "redealt with other odds", new Showdown() {
            @Override
            State redeal(State state, int seat, Step<?> step) {
                return withCard(state, 1 - seat, step.draw(DECK.removeAll(state.cards())));
            }
        });
    }

    @Test
    void aBoardThatShowsASecret() {
        assertCaught(14, "it changes the board", new Showdown() {
            @Override
            String board(State state, int seat) {
                return "The cards are " + state.cards();
            }
        });
    }

    @Test
    void aMergedPartThatChangesSomethingOutside() {
        assertCaught(15, "but merged, of", new Showdown() {
            @Override
            int bonus(Step<Event> step) {
                int[] sixes = {0};
                int face = step.merged(dice -> {
                    int thrown = dice.die(6);
                    sixes[0] += thrown / 6;
                    return thrown % 2;
                });
                return face + sixes[0];
            }
        });
    }

    @Test
    void aFoldThatFreezesTooLittle() {
        assertCaught(15, "but merged, of", new Showdown() {
            @Override
            int bonus(Step<Event> step) {
                int[] totalAndBest = step.fold(
                        new int[2],
                        2,
                        (draft, actor) -> {
                            int face = step.die(3);
                            draft[0] += face;
                            draft[1] = Math.max(draft[1], face);
                        },
                        draft -> draft[0],
                        total -> new int[] {total, 0});
                return totalAndBest[0] + totalAndBest[1];
            }
        });
    }

    @Test
    void aResolveThatReliesOnCheck() {
        assertCaught(16, "in a playout", new Showdown() {
            private Action checked;

            @Override
            public Option<Rejection> check(State state, Action action) {
                checked = action;
                return super.check(state, action);
            }

            @Override
            protected State resolve(State state, Action action, Step<Event> step) {
                return super.resolve(state, checked, step);
            }
        });
    }
}
