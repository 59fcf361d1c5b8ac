package games.referee.zombicide;

import static games.referee.zombicide.Positions.CLASSIC;
import static org.assertj.core.api.Assertions.assertThat;

import games.referee.testkit.Playthrough;
import games.referee.testkit.Playthroughs;
import games.referee.zombicide.ZombicideAction.Award;
import games.referee.zombicide.ZombicideAction.End;
import games.referee.zombicide.ZombicideAction.Grant;
import games.referee.zombicide.ZombicideEvent.DiscardOwed;
import games.referee.zombicide.ZombicideEvent.GameEnded;
import games.referee.zombicide.ZombicideEvent.GameLevelChanged;
import games.referee.zombicide.ZombicideEvent.GameLost;
import games.referee.zombicide.ZombicideEvent.GameWon;
import games.referee.zombicide.ZombicideEvent.ItemGained;
import games.referee.zombicide.ZombicideEvent.LevelledUp;
import games.referee.zombicide.ZombicideEvent.SkillUnlocked;
import games.referee.zombicide.ZombicideEvent.SurvivorDied;
import games.referee.zombicide.ZombicideEvent.SurvivorJoined;
import games.referee.zombicide.ZombicideEvent.SurvivorWounded;
import games.referee.zombicide.ZombicideEvent.ZombieKilled;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.statistics.Statistics;

class InvariantProperties {
    private static final Seq<Integer> MARKS = List.of(6, 18, 42, 50, 61, 86, 129, 150);

    @Provide
    Arbitrary<Playthrough<ZombicideConfig, ZombicideState, ZombicideAction, ZombicideEvent>> games() {
        return Games.under(Games.standardConfigs()).steps(80).arbitrary();
    }

    @Provide
    Arbitrary<Playthrough<ZombicideConfig, ZombicideState, ZombicideAction, ZombicideEvent>> crampedGames() {
        return Games.under(Games.standardConfigs()
                        .map(config -> config.toBuilder().capacity(3).build()))
                .steps(80)
                .arbitrary();
    }

    private static void reached(String what, boolean wasReached) {
        Statistics.label(what)
                .collect(wasReached)
                .coverage(coverage -> coverage.check(true).count(count -> count > 0));
    }

    private static Seq<Survivor> everyone(Playthrough<?, ZombicideState, ?, ?> game) {
        return game.states().flatMap(ZombicideState::survivors);
    }

    @Property(seed = "1", tries = 80)
    void woundsNeverPassTheLimitAndDeadMeansAtTheLimit(
            @ForAll("games") Playthrough<?, ZombicideState, ZombicideAction, ZombicideEvent> game) {
        for (Survivor survivor : everyone(game)) {
            int limit = survivor.skillTree().unlocked().contains("plus-one-life") ? 4 : 3;
            assertThat(survivor.wounds()).isBetween(0, limit);
            assertThat(survivor.isAlive()).isEqualTo(survivor.wounds() < limit);
        }
        assertThat(game.states().flatMap(state -> state.world.zombies())).allMatch(zombie -> zombie.wounds() < 2);
        reached("a death", game.events().exists(SurvivorDied.class::isInstance));
    }

    @Property(seed = "2", tries = 80)
    void theDeadNeverActOrChange(
            @ForAll("games") Playthrough<?, ZombicideState, ZombicideAction, ZombicideEvent> game) {
        boolean wentOn = false;
        for (var move : game.moves()) {
            for (Survivor dead : move.before().survivors().filter(survivor -> !survivor.isAlive())) {
                wentOn = true;
                assertThat(move.after().survivors()).contains(dead);
                assertThat(game.game().rules().legalActions(move.before()))
                        .noneMatch(action -> action instanceof ZombicideAction.OfSurvivor own
                                && own.survivor().equals(dead.name()));
            }
        }
        reached("play after a death", wentOn);
    }

    @Property(seed = "3", tries = 80)
    void handsAndLoadStayWithinCapacityUnlessADiscardIsOwed(
            @ForAll("crampedGames") Playthrough<?, ZombicideState, ZombicideAction, ZombicideEvent> game) {
        for (Survivor survivor : everyone(game).filter(Survivor::isAlive)) {
            Seq<String> skills = survivor.skillTree().unlocked();
            int capacity = (skills.contains("hidden-treasure") ? 4 : 3) - survivor.wounds();
            int excess = survivor.hands().size() + survivor.reserve().size() - capacity;
            assertThat(survivor.hands().size()).isLessThanOrEqualTo(skills.contains("plus-one-hand") ? 3 : 2);
            assertThat(survivor.owed().filter(Owed.Discard.class::isInstance))
                    .isEqualTo(excess > 0 ? List.of(new Owed.Discard(survivor.name(), excess)) : List.empty());
        }
        for (var move : game.moves().filter(move -> move.events().exists(ItemGained.class::isInstance))) {
            assertThat(move.after().survivors().map(Survivor::owed))
                    .isEqualTo(move.before().survivors().map(Survivor::owed));
        }
        reached("an owed discard", game.events().exists(DiscardOwed.class::isInstance));
    }

    @Property(seed = "4", tries = 80)
    void xpIsKillsPlusAwardsAndNeverFalls(
            @ForAll("games") Playthrough<?, ZombicideState, ZombicideAction, ZombicideEvent> game) {
        for (var move : game.moves()) {
            move.before().survivors().forEachWithIndex((before, seat) -> {
                int kills = move.events()
                        .count(event -> event instanceof ZombieKilled kill
                                && kill.survivor().equals(before.name()));
                int awarded =
                        move.action() instanceof Award award && award.survivor().equalsIgnoreCase(before.name())
                                ? award.amount()
                                : 0;
                assertThat(move.after().survivors().get(seat).xp()).isEqualTo(before.xp() + kills + awarded);
            });
        }
        reached("a kill", game.events().exists(ZombieKilled.class::isInstance));
        reached("an award", game.moves().exists(move -> move.action() instanceof Award));
    }

    @Provide
    Arbitrary<Playthrough<ZombicideConfig, ZombicideState, ZombicideAction, ZombicideEvent>> longGames() {
        return Playthroughs.of(ZombicideRules.ruleSet())
                .configs(Arbitraries.just(CLASSIC))
                .rarely(action -> action instanceof End || action instanceof Grant)
                .ledBy("fighter")
                .steps(300)
                .arbitrary();
    }

    @Property(seed = "5", tries = 16)
    void levelAndUnlocksFollowFromXpAlone(
            @ForAll("longGames") Playthrough<?, ZombicideState, ZombicideAction, ZombicideEvent> game) {
        Seq<SkillTree> trees = everyone(game)
                .filter(survivor -> survivor.snapshot().granted().isEmpty())
                .map(Survivor::skillTree);
        for (SkillTree tree : trees) {
            int xp = tree.xp();
            assertThat(tree.level())
                    .isEqualTo(xp >= 42 ? Level.RED : xp >= 18 ? Level.ORANGE : xp >= 6 ? Level.YELLOW : Level.BLUE);
            assertThat(tree.unlocked().size() + tree.queued().size())
                    .isEqualTo(List.of(6, 18, 42, 61, 86, 129).count(mark -> xp >= mark));
        }
        MARKS.flatMap(mark -> List.of(mark - 1, mark))
                .forEach(xp -> reached(xp + " XP", trees.exists(tree -> tree.xp() == xp)));
    }

    @Property(seed = "6", tries = 80)
    void theGamesLevelIsTheHighestLivingLevel(
            @ForAll("games") Playthrough<?, ZombicideState, ZombicideAction, ZombicideEvent> game) {
        for (var move : game.moves()) {
            move.after()
                    .survivors()
                    .filter(Survivor::isAlive)
                    .map(Survivor::level)
                    .max()
                    .forEach(highest -> assertThat(move.after().level()).isEqualTo(highest));
        }
        reached(
                "a falling level",
                game.moves()
                        .exists(move ->
                                move.before().level().compareTo(move.after().level()) > 0));
    }

    @Provide
    Arbitrary<Playthrough<ZombicideConfig, ZombicideState, ZombicideAction, ZombicideEvent>> shortGames() {
        return Games.under(Games.standardConfigs()
                        .map(config -> config.toBuilder().winXp(30).build()))
                .steps(80)
                .arbitrary();
    }

    @Property(seed = "7", tries = 80)
    void theHistoryOnlyGrowsAndHasEachHappeningOnce(
            @ForAll("shortGames") Playthrough<?, ZombicideState, ZombicideAction, ZombicideEvent> game) {
        var listed = List.of(
                SurvivorJoined.class,
                ItemGained.class,
                SurvivorWounded.class,
                SurvivorDied.class,
                LevelledUp.class,
                SkillUnlocked.class,
                GameLevelChanged.class,
                GameWon.class,
                GameLost.class);
        for (var move : game.moves()) {
            Seq<HistoryEntry> added = move.events()
                    .filter(event -> event instanceof GameEnded || listed.exists(kind -> kind.isInstance(event)))
                    .map(event -> new HistoryEntry(move.before().round(), event));
            assertThat(move.after().history()).isEqualTo(move.before().history().appendAll(added));
        }
        listed.forEach(kind -> reached(kind.getSimpleName(), game.events().exists(kind::isInstance)));
    }
}
