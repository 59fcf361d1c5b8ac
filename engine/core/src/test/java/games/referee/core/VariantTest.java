package games.referee.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import games.referee.core.Hunt.Action;
import games.referee.core.Hunt.Event;
import games.referee.core.Hunt.Fire;
import games.referee.core.Hunt.Idle;
import games.referee.core.Hunt.Killed;
import games.referee.core.Hunt.Rolled;
import games.referee.core.Hunt.Shoot;
import games.referee.core.Hunt.Spawn;
import games.referee.core.Hunt.Spawned;
import games.referee.core.Hunt.Started;
import games.referee.core.Hunt.Wait;
import io.vavr.collection.List;
import io.vavr.collection.Stream;
import io.vavr.control.Option;
import org.junit.jupiter.api.Test;

class VariantTest {
    private static final Rejection TRUCE = Rejection.of("truce", "Not now.");

    private final Variant<String, Integer, Action, Event> mod = Hunt.ruleSet().variant("mod");
    private final RuleSet<String, Integer, Action, Event> splitting = mod.on(
                    Killed.class, (state, killed, step) -> List.of(new Spawn(step.die(2))))
            .build();

    private static <S> Match<S, Action, Event> play(RuleSet<String, S, Action, Event> rules, Action... actions) {
        return Match.start(rules.game().rules(), Rng.highest())
                .playAll(List.of(actions))
                .get();
    }

    @Test
    void aReactionResolvesInTheSameStep() {
        var match = play(splitting, new Shoot());
        assertThat(match.events()).containsExactly(new Rolled(6), new Killed(), new Spawned());
        assertThat(match.state()).isEqualTo(4);
        assertThat(match.undo().get().state()).isEqualTo(3);
        assertThat(Game.of(match.rules()).map(game -> game.ruleSet().id())).containsExactly("mod");
    }

    @Test
    void reactionsCountInOddsAndPlayoutsThoughEventsAreDropped() {
        var rules = splitting.game().rules();
        assertThat(Walk.of(rules, 100).outcomes(3, new Shoot()).get())
                .containsExactly(
                        new Outcome<>(3, List.empty(), Fraction.of(5, 6)),
                        new Outcome<>(4, List.empty(), Fraction.of(1, 6)));
        assertThat(rules.outcomes(3, new Shoot(), 100).get()).hasSize(8);
        assertThat(Playout.from(rules, 3, Rng.highest()).play(new Shoot())).isEqualTo(4);
    }

    @Test
    void aReactionToAMergedEventKeepsItsBranchesApart() {
        var rules = mod.on(Rolled.class, (state, rolled, step) -> List.of(new Spawn(rolled.face())))
                .build()
                .game()
                .rules();
        var walk = Walk.of(rules, 100).hearing(Killed.class::isInstance);
        assertThat(walk.outcomes(3, new Shoot()).get().map(Outcome::state)).containsExactly(4, 5, 6, 7, 7, 8);
    }

    @Test
    void aRefusedActionIsSkippedAndTheRestGoOn() {
        var rules = mod.on(Started.class, (state, started, step) -> List.of(new Spawn(8), new Spawn(2)));
        assertThat(play(rules.build()).state()).isEqualTo(5);
    }

    @Test
    void variantsStackAndHearEachOther() {
        var counting = splitting
                .variant("counting")
                .keeping("spawns", 0, Spawned.class, (state, spawned, step) -> state.value() + 1)
                .on(Spawned.class, (state, spawned, step) -> state.value() == 1 ? List.of(new Spawn(1)) : List.empty())
                .query("spawns", "", state -> state.value() + " spawns")
                .keeping("last", "none", Event.class, (state, event, step) -> Text.nameOf(event))
                .build();
        var state = play(counting, new Shoot()).state();
        var game = counting.game();
        assertThat(state).isEqualTo(new Kept<>(new Kept<>(5, 2), "spawned"));
        assertThat(game.restore(game.snapshot(state))).isEqualTo(state);
        assertThat(game.board(state)).containsExactly("5 left\nspawns: 2\nlast: spawned");
        assertThat(game.query("spawns", state)).containsExactly("2 spawns");
        assertThat(Kept.innermost(game.perspective().view(state, 0))).isEqualTo(5);
        assertThat(game.original().ruleSet().id()).isEqualTo("hunt");
        assertThat(counting.keptTypes()).containsExactly(Integer.class, String.class);
        assertThatThrownBy(() -> game.restore(new Kept<>(new Kept<>(11, 2), "")))
                .hasMessageStartingWith("game.game.targets: must be from 0 to 10");
    }

    @Test
    void aProhibitionHoldsForEverySpellingAndForBots() {
        var game = mod.forbid((targets, action) -> Option.when(action instanceof Shoot, TRUCE))
                .build()
                .game();
        assertThat(game.rules().legalActions(3)).containsExactly(new Wait());
        assertThat(game.rules().check(3, new Shoot())).containsExactly(TRUCE);
        assertThat(game.rules().check(3, new Fire())).containsExactly(TRUCE);
        assertThat(game.rules().check(3, new Spawn(1))).isEmpty();
        assertThat(game.bot("shooter").get().decide(3, Rng.lowest()).action()).isEqualTo(new Wait());
    }

    @Test
    void aGameWithEveryMoveForbiddenIsDrawn() {
        var match = play(
                mod.forbid((targets, action) -> Option.when(targets == 2, TRUCE))
                        .build(),
                new Shoot());
        assertThat(match.status()).isEqualTo(Status.DRAWN);
        assertThat(match.legalActions()).isEmpty();
        assertThat(match.play(new Spawn(1)).getLeft().message())
                .isEqualTo("The game is drawn: 'mod' forbids every move.");
    }

    @Test
    void aConfigNamesItsFunctionsAndTheHighestVariantGivesThem() {
        var one = mod.configure(config -> "breed")
                .define(Hunt.ON_WAIT, "breed", (targets, step) -> List.of(new Spawn(1)))
                .build();
        var two = one.variant("more")
                .define(Hunt.ON_WAIT, "breed", (targets, step) -> List.of(new Spawn(2)))
                .build();
        assertThat(play(one, new Wait()).state()).isEqualTo(4);
        assertThat(play(two, new Wait()).state()).isEqualTo(5);
        assertThat(one.presets().values()).containsExactly("breed");
        assertThatThrownBy(() -> Hunt.ruleSet().game("breed"))
                .isInstanceOf(InvalidValueException.class)
                .hasMessage("onWait: names the effect 'breed', which needs the mod that defines it.");
    }

    @Test
    void itsRevisionRisesWithEitherGameAndItTellsInItsOwnWords() {
        var rules = mod.revision(3)
                .narrate(Rolled.class, rolled -> Option.when(rolled.face() == 6, "Six!"))
                .build();
        assertThat(rules.revision()).isEqualTo(4);
        assertThat(rules.narrator().narrateAll(List.of(new Rolled(6), new Rolled(1))))
                .containsExactly("Six!", "Rolled[face=1]");
    }

    private void assertFails(Variant<String, ?, Action, Event> faulty, String message) {
        assertFails(faulty.build().game(), message);
    }

    private static <S> void assertFails(Game<String, S, Action, Event> game, String message) {
        var match = game.start(1);
        var reply = GameConsole.of(game).respond(match, "shoot");
        reply = reply.rejection().isDefined() ? reply : GameConsole.of(game).respond(match, "wait");
        assertThat(reply.match()).isSameAs(match);
        assertThat(reply.rejection().get().code()).isEqualTo("mod-failed");
        assertThat(reply.text()).startsWith("The mod 'mod' failed in its ").contains(message);
    }

    @Test
    void aModThatThrowsOrAnswersWithNonsenseIsNamed() {
        assertFails(
                mod.on(
                        Rolled.class,
                        (state, event, step) -> List.<Action>empty().tail()),
                "reaction to Rolled: it threw");
        assertFails(mod.on(Rolled.class, (state, event, step) -> null), "it answered with null");
        assertFails(mod.on(Rolled.class, (state, event, step) -> List.of(new Shoot())), "is not a host action");
        assertFails(mod.on(Rolled.class, (state, event, step) -> List.of(new Spawn(0))), "gets 'bad-count'");
        assertFails(mod.forbid((state, action) -> null), "prohibition: it answered with null");
        assertFails(mod.keeping("n", 0, Rolled.class, (state, event, step) -> null), "value 'n'");
    }

    @Test
    void aModThatNeverStopsIsNamed() {
        assertFails(mod.on(Rolled.class, (state, event, step) -> Stream.continually(new Idle())), "more than 10000");
        assertFails(
                mod.on(
                        Rolled.class,
                        (state, event, step) -> Stream.continually(() -> step.die(6))
                                .filter(face -> face == 7)
                                .map(Spawn::new)),
                "without end");
        var effect = mod.configure(config -> "echo");
        assertFails(
                effect.define(Hunt.ON_WAIT, "echo", (targets, step) -> List.of(new Idle())),
                "effect 'echo': its actions set each other off more than 64 deep");
        assertFails(
                effect.define(
                        Hunt.ON_WAIT,
                        "echo",
                        (targets, step) -> List.<Action>fill(200, targets < 4 ? new Idle() : new Spawn(9))
                                .prepend(new Spawn(1))),
                "it set off more than 10000 actions");
    }

    @Test
    void scriptedDiceAndTheLimitOfAWalkAreNoFaultOfTheMod() {
        var rules = splitting.game().rules();
        assertThatThrownBy(() -> rules.apply(3, new Shoot(), Rng.faces(6))).isInstanceOf(OutOfFacesException.class);
        assertThat(rules.outcomes(3, new Shoot(), 6).getLeft()).isEqualTo(new TooManyBranches(6));
    }
}
