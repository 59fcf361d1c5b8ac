package com.example.host;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import games.referee.core.Game;
import games.referee.core.Kept;
import games.referee.core.Match;
import games.referee.core.Status;
import games.referee.dungeon.DungeonAction;
import games.referee.dungeon.DungeonConfig;
import games.referee.dungeon.DungeonEvent;
import games.referee.dungeon.DungeonRules;
import games.referee.dungeon.DungeonSnapshot;
import games.referee.dungeon.DungeonView;
import games.referee.galaxy.GalaxyAction;
import games.referee.galaxy.GalaxyConfig;
import games.referee.galaxy.GalaxyEvent;
import games.referee.galaxy.GalaxyRules;
import games.referee.galaxy.GalaxySnapshot;
import games.referee.galaxy.GalaxyView;
import games.referee.json.Json;
import games.referee.tank.TankAction;
import games.referee.tank.TankConfig;
import games.referee.tank.TankEvent;
import games.referee.tank.TankRules;
import games.referee.tank.TankSnapshot;
import games.referee.tank.TankView;
import games.referee.zombicide.ZombicideAction;
import games.referee.zombicide.ZombicideConfig;
import games.referee.zombicide.ZombicideEvent;
import games.referee.zombicide.ZombicideRules;
import games.referee.zombicide.ZombicideSnapshot;
import games.referee.zombicide.ZombicideView;
import io.vavr.collection.Seq;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

/** Every step of a game goes into a host's record, which must be written as referee-json would, and come back equal. */
class GamesTest {
    private static final ObjectMapper MAPPER = new ObjectMapper().findAndRegisterModules();

    record Report<C, P, V, A, E>(
            String table, C config, P snapshot, Map<String, V> views, List<A> legal, Seq<E> events, Status status) {}

    record Galaxy(Report<GalaxyConfig, GalaxySnapshot, GalaxyView, GalaxyAction, GalaxyEvent> report) {}

    record Dungeon(Report<DungeonConfig, DungeonSnapshot, DungeonView, DungeonAction, DungeonEvent> report) {}

    record Zombicide(
            Report<ZombicideConfig, ZombicideSnapshot, ZombicideView, ZombicideAction, ZombicideEvent> report) {}

    record Tank(Report<TankConfig, TankSnapshot, TankView, TankAction, TankEvent> report) {}

    record Own(Report<Coins.Config, Coins.Purse, Coins.View, Coins.Move, Coins.Event> report) {}

    record Mod(
            Report<GalaxyConfig, Kept<GalaxySnapshot, Long>, Kept<GalaxyView, Long>, GalaxyAction, GalaxyEvent>
                    report) {}

    @Test
    void galaxy() throws Exception {
        check(GalaxyRules.ruleSet().game(), Galaxy.class);
    }

    @Test
    void dungeon() throws Exception {
        check(DungeonRules.ruleSet().game(), Dungeon.class);
    }

    @Test
    void zombicide() throws Exception {
        check(ZombicideRules.ruleSet().game(ZombicideConfig.outbreak()), Zombicide.class);
    }

    @Test
    void tank() throws Exception {
        check(TankRules.ruleSet().game(), Tank.class);
    }

    @Test
    void aHostsOwnGame() throws Exception {
        check(new Coins().ruleSet().game(), Own.class);
    }

    @Test
    void aModThatKeepsAValue() throws Exception {
        var counted = GalaxyRules.ruleSet()
                .variant("counted")
                .keeping("events", 0L, GalaxyEvent.class, (state, event, step) -> state.value() + 1)
                .build();

        check(counted.game(), Mod.class);
    }

    @Test
    void aDungeonViewThatWasReadKnowsAllThatTheFirstDid() {
        var game = DungeonRules.ruleSet().game();
        var match = game.start(1).playOut(game.bot("explorer").get(), 1, 25).get();
        DungeonView view = DungeonRules.standard().view(match.state());

        DungeonView read = Json.read(DungeonView.class, Json.write(view)).get();

        assertThat(Json.write(view)).contains("\"walls\":[{", "\"stairs\":[");
        assertThat(read).isEqualTo(view).hasSameHashCodeAs(view);
        assertThat(view).isEqualTo(read);
        assertThat(read.elements()).isEqualTo(view.elements());
        assertThat(read.elements(0, 1, 9, 9)).isNotEmpty().isEqualTo(view.elements(0, 1, 9, 9));
        for (int y = -2; y < 40; y++) {
            for (int x = -2; x < 80; x++) {
                assertThat(read.terrainAt(x, y)).isEqualTo(view.terrainAt(x, y));
            }
        }
    }

    private static <S, A, E> void check(Game<?, S, A, E> game, Class<?> holder) throws Exception {
        Match<S, A, E> match = game.start(3);
        int events = 0;
        for (int step = 0; step < 25 && !match.status().isOver(); step++) {
            var report = new Report<>(
                    "table 1",
                    game.config(),
                    game.snapshot(match.state()),
                    Map.of("ana", game.perspective().view(match.state(), 0)),
                    match.legalActions()
                            .appendAll(game.hostActions(match.state()))
                            .asJava(),
                    match.events(),
                    match.status());
            Object held = holder.getDeclaredConstructor(Report.class).newInstance(report);

            String text = MAPPER.writeValueAsString(held);

            assertThat(text).isEqualTo(Json.write(held));
            assertThat(MAPPER.readValue(text, holder)).isEqualTo(held);
            assertThat(Json.read(holder, text).get()).isEqualTo(held);
            assertThat(MAPPER.treeToValue(MAPPER.valueToTree(held), holder)).isEqualTo(held);
            events += match.events().size();
            Seq<A> legal = match.legalActions();
            match = match.play(legal.get(new SplittableRandom(step).nextInt(legal.size())))
                    .get();
        }
        assertThat(events).isGreaterThan(1);
    }
}
