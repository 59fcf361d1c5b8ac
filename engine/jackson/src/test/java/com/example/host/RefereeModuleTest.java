package com.example.host;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import com.fasterxml.jackson.databind.exc.InvalidDefinitionException;
import com.fasterxml.jackson.databind.exc.MismatchedInputException;
import games.referee.core.Dice;
import games.referee.core.Notation;
import games.referee.core.RuleSet;
import games.referee.core.Rules;
import games.referee.core.Status;
import games.referee.core.Step;
import games.referee.dungeon.Terrain;
import games.referee.galaxy.Cargo;
import games.referee.galaxy.GalaxyAction;
import games.referee.galaxy.GalaxyRules;
import games.referee.galaxy.GalaxyState;
import games.referee.galaxy.GalaxyView;
import games.referee.galaxy.Ship;
import games.referee.jackson.RefereeModule;
import games.referee.json.Json;
import games.referee.tank.TankConfig;
import io.vavr.collection.HashMap;
import io.vavr.collection.Seq;
import io.vavr.collection.TreeSet;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class RefereeModuleTest {
    private final ObjectMapper mapper = new ObjectMapper().findAndRegisterModules();

    enum Rank {
        GRAND_MASTER
    }

    record Player(@JsonProperty("nick") String name, long joinedAt, Rank rank) {}

    private <T> void assertWrittenAndRead(ObjectMapper by, T value, String json) throws Exception {
        assertThat(by.writeValueAsString(value)).isEqualTo(json.replace('\'', '"'));
        assertThat(by.readValue(json.replace('\'', '"'), value.getClass())).isEqualTo(value);
    }

    @Test
    void theHostsTypesStayJacksonsEvenInVavrContainers() throws Exception {
        record Lobby(Seq<Player> allPlayers, Option<Rank> least, Coins.Config coinsConfig, Ship flagShip) {}
        var lobby = new Lobby(
                Vector.of(new Player("Ana", 7, Rank.GRAND_MASTER)),
                Option.some(Rank.GRAND_MASTER),
                new Coins.Config(7),
                Ship.of(1, 2, 3, 4));

        assertWrittenAndRead(
                mapper.setPropertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE),
                lobby,
                "{'all_players':[{'nick':'Ana','joined_at':7,'rank':'GRAND_MASTER'}],'least':'GRAND_MASTER',"
                        + "'coins_config':{'stake':'7'},"
                        + "'flag_ship':{'armor':2,'health':4,'hold':[],'luck':3,'strength':1}}");
    }

    @Test
    void keysSetsAndOptionsHoldAGamesValues() throws Exception {
        record Stock(
                Map<Terrain, Dice> costs,
                io.vavr.collection.Map<Dice, Option<Cargo>> finds,
                TreeSet<Terrain> seen,
                Option<Coins.Event> last) {}
        var stock = new Stock(
                Map.of(Terrain.STAIRS_UP, Dice.of("2d6+1")),
                HashMap.of(Dice.of("1d4+1"), Option.none()),
                TreeSet.of(Terrain.STAIRS_DOWN),
                Option.some(Coins.Event.Signal.TABLE_OPENED));

        assertWrittenAndRead(
                mapper,
                stock,
                "{'costs':{'stairs-up':'2d6+1'},'finds':{'1d4+1':null},'seen':['stairs-down'],"
                        + "'last':{'type':'table-opened'}}");
        assertThat(mapper.readValue("{}", Stock.class).last()).isEqualTo(Option.none());
    }

    @Test
    void aValueWithNoHolderIsWrittenAsJsonWriteWould() throws Exception {
        List<Coins.Event> events =
                List.of(Coins.Event.Signal.TABLE_OPENED, new Coins.Event.Tossed(Coins.Face.HEADS_UP, Option.none()));

        String text = mapper.writeValueAsString(events);

        assertThat(text).isEqualTo(Json.write(events));
        assertThat(mapper.readValue(text, new TypeReference<List<Coins.Event>>() {}))
                .isEqualTo(events);
        assertWrittenAndRead(mapper, new GalaxyAction.Attack(), "{'type':'attack'}");
    }

    @Test
    void aHostsTypeIdGoesAroundTheValue() throws Exception {
        record Envelope(
                @JsonTypeInfo(use = JsonTypeInfo.Id.CLASS) Object body) {}

        assertWrittenAndRead(
                mapper,
                new Envelope(new GalaxyAction.Attack()),
                "{'body':['games.referee.galaxy.GalaxyAction$Attack',{'type':'attack'}]}");
    }

    record Score(long points) {}

    static final class Undiscovered extends Rules<Score, Rank, String> {
        @Override
        protected Score setUp(Step<String> step) {
            return new Score(0);
        }

        @Override
        protected Score resolve(Score score, Rank action, Step<String> step) {
            return score;
        }

        @Override
        public Seq<Rank> legalActions(Score score) {
            return Vector.of(Rank.GRAND_MASTER);
        }

        @Override
        public Status status(Score score) {
            return Status.ONGOING;
        }
    }

    @Test
    void moreRuleSetsAndTypesCanBeNamedAfterTheModuleWasFound() throws Exception {
        record Held(Score score, Rank rank, Coins.Face face) {}
        var held = new Held(new Score(1), Rank.GRAND_MASTER, Coins.Face.HEADS_UP);
        var ruleSet = RuleSet.builder("undiscovered", new Undiscovered(), Notation.ofRecords(Rank.class))
                .build();

        assertWrittenAndRead(mapper, held, "{'score':{'points':1},'rank':'GRAND_MASTER','face':'HEADS_UP'}");
        assertWrittenAndRead(
                new ObjectMapper()
                        .findAndRegisterModules()
                        .registerModule(new RefereeModule().withRuleSet(ruleSet).withType(Coins.Face.class)),
                held,
                "{'score':{'points':'1'},'rank':'grand-master','face':'heads-up'}");
    }

    record Screens(List<GalaxyView> views, TankConfig config, Map<Terrain, Integer> costs, GalaxyAction action) {}

    private void assertRefused(String json, String path, String message) {
        assertThatThrownBy(() -> mapper.readValue(json.replace('\'', '"'), Screens.class))
                .isInstanceOfSatisfying(MismatchedInputException.class, e -> {
                    assertThat(Vector.ofAll(e.getPath())
                                    .map(step -> step.getIndex() < 0 ? step.getFieldName() : step.getIndex())
                                    .mkString("/"))
                            .isEqualTo(path);
                    assertThat(e.getLocation().getLineNr()).isPositive();
                })
                .hasMessageContaining(message);
    }

    @Test
    void badInputNamesThePlace() {
        assertRefused(
                "{'views':[{'ship':{'hold':['crystal','cristal']}}]}",
                "views/0/ship/hold/1",
                "Did you mean 'crystal'?");
        assertRefused("{'views':[{}]}", "views/0/galaxy", "is missing");
        assertRefused("{'config':{'players':9}}", "config/players", "but is 9");
        assertRefused("{'config':{'players':null}}", "config/players", "but is null");
        assertRefused("{'config':{'a.b':1}}", "config/a.b", "unknown key");
        assertRefused("{'action':{'type':'atack'}}", "action/type", "Did you mean 'attack'?");
        assertRefused("{'action':{'type':'attack','type':'attack'}}", "action/type", "duplicate");
        assertRefused("{'costs':{'wal':1}}", "costs", "Did you mean 'wall'?");
        assertRefused("{'action':7}", "action", "must be an object");
    }

    @Test
    void deepNestingIsRefused() {
        assertThatThrownBy(() -> mapper.readValue("[".repeat(500), GalaxyAction.class))
                .isInstanceOf(MismatchedInputException.class)
                .hasMessageContaining("nested too deeply");
    }

    @Test
    void aStateHasNoJsonFormAndTheErrorSaysSo() {
        record Leak(GalaxyState state) {}
        var leak = new Leak(GalaxyRules.ruleSet().game().start(1).state());

        assertThatThrownBy(() -> mapper.writeValueAsString(leak))
                .isInstanceOf(JsonMappingException.class)
                .hasMessageContainingAll("GalaxyState has no JSON form", "Leak[\"state\"]");
        assertThatThrownBy(() -> mapper.readValue("{\"state\":{}}", Leak.class))
                .isInstanceOf(InvalidDefinitionException.class);
    }
}
