package games.referee.zombicide;

import static games.referee.zombicide.Positions.CLASSIC;
import static games.referee.zombicide.Positions.STREETS;
import static games.referee.zombicide.Positions.assertInvalid;
import static games.referee.zombicide.Positions.given;
import static games.referee.zombicide.Positions.survivor;
import static games.referee.zombicide.Positions.zombie;
import static org.assertj.core.api.Assertions.assertThat;

import games.referee.core.Status;
import games.referee.zombicide.ZombicideEvent.GameLevelChanged;
import games.referee.zombicide.ZombicideEvent.GameLost;
import games.referee.zombicide.ZombicideEvent.GameStarted;
import games.referee.zombicide.ZombicideEvent.ItemGained;
import games.referee.zombicide.ZombicideEvent.LevelledUp;
import games.referee.zombicide.ZombicideEvent.RoundStarted;
import games.referee.zombicide.ZombicideEvent.SkillUnlocked;
import games.referee.zombicide.ZombicideEvent.SurvivorDied;
import games.referee.zombicide.ZombicideEvent.SurvivorJoined;
import games.referee.zombicide.ZombicideEvent.SurvivorWounded;
import games.referee.zombicide.play.World;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SnapshotTest {
    private static final ZombicideRules RULES = ZombicideRules.standard();
    private static final String AWKWARD =
            "join Bo; award Bo 61; wound Bo 3; give Ana frying-pan; attack Ana z1 frying-pan;"
                    + "give Ana food;".repeat(6) + "wound Ana; award Ana 86";
    private static final ZombicideSnapshot PLAYED = RULES.snapshot(
            given(CLASSIC, "give Ana axe; wound Ana; award Ana 6; end-round").state());

    private static void assertRefused(ZombicideSnapshot.Builder snapshot, String message) {
        assertInvalid(() -> RULES.restore(snapshot.build()), message);
    }

    private static void assertAnaRefused(UnaryOperator<SurvivorSnapshot.Builder> edit, String message) {
        assertRefused(only(edit.apply(survivor("Ana", "street"))), "survivors[0]." + message);
    }

    private static void assertEntryRefused(int index, ZombicideEvent event, String message) {
        assertRefused(PLAYED.toBuilder().history(PLAYED.history().insert(index, new HistoryEntry(1, event))), message);
    }

    private static ZombicideSnapshot.Builder only(SurvivorSnapshot.Builder... survivors) {
        return ZombicideSnapshot.builder().survivors(List.of(survivors).map(SurvivorSnapshot.Builder::build));
    }

    private static ZombicideSnapshot.Builder horde(Zombie... zombies) {
        return only(survivor("Ana", "street")).zombies(List.of(zombies));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "; award Ana 100", "; wound Ana 2"})
    void owedQueuedStunnedDeadAndFinishedAllComeBack(String ending) {
        ZombicideState state = given(CLASSIC, AWKWARD + ending).state();
        assertThat(RULES.restore(RULES.snapshot(state))).isEqualTo(state).hasSameHashCodeAs(state);
    }

    @Test
    void aSurvivorThatPlayCannotReachIsRefused() {
        assertAnaRefused(ana -> ana.name("a,b"), "name: the name 'a,b' holds");
        assertAnaRefused(ana -> ana.wounds(4), "wounds: must be from 0 to 3, but is 4");
        assertAnaRefused(ana -> ana.wounds(3), "actionsLeft: must be 0 for the dead");
        assertAnaRefused(ana -> ana.actionsLeft(-1), "actionsLeft: must be from 0");
        assertAnaRefused(ana -> ana.freeMovesUsed(1), "freeMovesUsed: must be from 0 to 0");
        assertAnaRefused(ana -> ana.searchesUsed(2), "searchesUsed: must be from 0 to 1");
        assertAnaRefused(ana -> ana.zone(Option.some("moon")), "zone: 'moon' is not a zone");
        assertAnaRefused(ana -> ana.hands(List.fill(3, "axe")), "hands: must have from 0 to 2 entries");
        assertAnaRefused(
                ana -> ana.hands(List.of("axe")).reserve(List.fill(7, "axe")), "reserve: must have from 0 to 6");
        assertAnaRefused(ana -> ana.reserve(List.of("axe", "tank")), "reserve[1]: 'tank' is not an item");
        assertAnaRefused(ana -> ana.xp(-1), "xp: must be at least 0");
        assertAnaRefused(ana -> ana.xp(6), "skills: lacks plus-one-action");
        assertAnaRefused(
                ana -> ana.xp(5).skills(List.of("plus-one-action")),
                "skills[0]: 'plus-one-action' is one skill more than 5 XP");
        assertAnaRefused(
                ana -> ana.xp(42).skills(List.of("plus-one-action", "plus-one-life")),
                "skills[1]: must be plus-one-damage or hidden-treasure, but is 'plus-one-life'");
    }

    @Test
    void aGameThatPlayCannotReachIsRefused() {
        assertRefused(only(), "survivors: must have from 1");
        assertRefused(
                only(survivor("Ana", "street"), survivor("ana", "street")),
                "survivors[1].name: the name 'ana' is given twice");
        assertRefused(horde().round(0), "round: must be at least 1");
        assertRefused(horde(zombie("z1", "street", 2)), "zombies[0].wounds: must be from 0 to 1");
        assertRefused(horde(zombie("z1", "moon", 0)), "zombies[0].zone: 'moon' is not a zone");
        assertRefused(
                horde(zombie("z2", "street", 0), zombie("z2", "street", 0)),
                "zombies[1].id: must be z and a number above 2");
        assertRefused(horde(zombie("z2", "street", 0)).zombiesArrived(1), "zombiesArrived: must be at least 2");
        assertRefused(horde().zombies(List.fill(501, zombie("z1", "street", 0))), "zombies: must have from 0 to 500");
        for (String id : List.of("", "z", "1", "z01", "z-1", "z0", "zz1", "z99999999999")) {
            assertRefused(horde(zombie(id, "street", 0)), "zombies[0].id: must be z and a number above 0");
        }
        var winner = survivor("Ana", "street")
                .xp(150)
                .skills(List.of("plus-one-action"))
                .build();
        assertRefused(
                only(winner.toBuilder(), winner.toBuilder().name("Bo")),
                "survivors: can have only one with the winning XP");
        assertRefused(only(winner.toBuilder().wounds(3).actionsLeft(0)), "survivors: can have only one");
    }

    @Test
    void aHistoryThatDoesNotLeadToThePositionIsRefused() {
        Seq<HistoryEntry> history = PLAYED.history();
        assertRefused(PLAYED.toBuilder().history(history.tail()), "history[0].event: game-started must come first");
        assertRefused(
                PLAYED.toBuilder().history(history.removeAt(4)),
                "history: lacks an entry that these survivors need: 'Ana reaches Yellow.'");
        assertRefused(PLAYED.toBuilder().history(history.init()), "history: leaves the game at blue");
        assertRefused(
                PLAYED.toBuilder()
                        .history(history.update(
                                1, new HistoryEntry(3, history.get(1).event()))),
                "history[1].round: must be from 1 to 2");
        assertRefused(
                PLAYED.toBuilder()
                        .history(history.update(
                                1, new HistoryEntry(2, history.get(1).event()))),
                "history[2].round: must be from 2 to 2");
        assertRefused(
                PLAYED.toBuilder().history(history.update(0, new HistoryEntry(1, new GameStarted(), Option.some(5L)))),
                "history[0].time: must be left out");
        assertEntryRefused(2, new GameStarted(), "history[2].event: game-started must come first, and only there");
        assertEntryRefused(2, new RoundStarted(1), "history[2].event: is not of a kind");
        assertEntryRefused(2, new GameLost(), "history[3].event: comes after the end");
        assertEntryRefused(
                2,
                new SurvivorJoined("Ana", "street"),
                "history: has an entry too many for these survivors: 'Ana joins");
        assertEntryRefused(2, new ItemGained("Bo", "axe", true), "history[2].event.survivor: is not one of");
        assertEntryRefused(2, new ItemGained("Ana", "\033[2J", true), "history[2].event.item: is not an item");
        assertEntryRefused(2, new SurvivorWounded("Bo", 1, 1), "history[2].event.survivor: is not one of");
        assertEntryRefused(2, new SurvivorWounded("Ana", 2, 1), "history[2].event.amount: must be from 1 to 1");
        assertEntryRefused(2, new GameLevelChanged(Level.RED, Level.BLUE), "history[2].event.from: must be blue");
        assertEntryRefused(
                2, new GameLevelChanged(Level.BLUE, Level.BLUE), "history[2].event.to: must be another level");
    }

    @Test
    void aPositionWithNoHistoryGetsTheShortestThatLeadsToIt() {
        var yellow = SurvivorSnapshot.builder().name("Ana").xp(6).skills(List.of("plus-one-action"));
        ZombicideState state =
                RULES.restore(only(yellow, survivor("Bo", "street").wounds(3).actionsLeft(0))
                        .round(9)
                        .build());
        assertThat(state.history().map(HistoryEntry::event))
                .containsExactly(
                        new GameStarted(),
                        new SurvivorJoined("Ana", "street"),
                        new LevelledUp("Ana", Level.YELLOW),
                        new SkillUnlocked("Ana", "plus-one-action"),
                        new SurvivorJoined("Bo", "street"),
                        new SurvivorDied("Bo"),
                        new GameLevelChanged(Level.BLUE, Level.YELLOW));
        assertThat(state.round()).isEqualTo(9);
        assertThat(state.level()).isEqualTo(Level.YELLOW);
    }

    @Test
    void aNullIsRefusedWithItsKey() {
        assertAnaRefused(ana -> ana.hands(List.of("axe", null)), "hands[1]: must not be null");
        assertAnaRefused(ana -> ana.skills(List.of((String) null)), "skills[0]: must not be null");
        assertRefused(horde((Zombie) null), "zombies[0]: must not be null");
        assertRefused(PLAYED.toBuilder().survivors(PLAYED.survivors().append(null)), "survivors[1]: must not be null");
        assertRefused(PLAYED.toBuilder().history(PLAYED.history().prepend(null)), "history[0]: must not be null");
    }

    @Test
    void aStateOfAnotherConfigIsNotValid() {
        assertInvalid(() -> RULES.validate(given(STREETS, "").state()), "the state was made under another config");
    }

    @Test
    void statesDifferInAnyOneRespect() {
        ZombicideRules streets = ZombicideRules.of(STREETS);
        var base = only(survivor("Ana", "square")).zombiesArrived(1).build();
        Seq<ZombicideState> all = List.of(
                        base.toBuilder(),
                        base.toBuilder().round(2),
                        base.toBuilder().zombies(List.of(zombie("z1", "alley", 0))),
                        only(survivor("Ana", "alley")).zombiesArrived(1),
                        only(survivor("Ana", "square", "axe")).zombiesArrived(1))
                .map(variant -> streets.restore(variant.build()));
        assertThat(all.tail()).doesNotContain(all.head());
        assertThat(all.map(ZombicideState::hashCode)).doesNotHaveDuplicates();
    }

    @Test
    void skillsRaiseTheLimitsOnWoundsAndLoadByJustOne() {
        var veteran = survivor("Ana", "street")
                .xp(42)
                .skills(List.of("plus-one-action", "hidden-treasure", "plus-one-life"))
                .actionsLeft(0)
                .wounds(4)
                .reserve(List.fill(8, "axe"))
                .build();
        assertThat(Survivor.restore(veteran, CLASSIC).reserve()).hasSize(8);
        assertRefused(only(veteran.toBuilder().wounds(5)), "survivors[0].wounds: must be from 0 to 4");
        assertRefused(only(veteran.toBuilder().hands(List.of("axe"))), "survivors[0].reserve: must have from 0 to 7");
    }

    @Test
    void aZombieStandsInTheOnlyZoneByDefault() {
        assertThat(Zombie.builder().id("z1").build()).isEqualTo(zombie("z1", "street", 0));
    }

    @Test
    void aStateThatDisagreesWithItsHistoryIsNotValid() {
        World w = given(CLASSIC, "").state().world;
        var red = new World(w.survivors(), w.zones(), w.zombies(), 2, 1, Level.RED, Status.ONGOING, w.history());
        assertInvalid(() -> RULES.validate(new ZombicideState(red)), "the state does not follow");
    }
}
