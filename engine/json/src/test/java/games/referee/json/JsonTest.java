package games.referee.json;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import games.referee.core.Dice;
import games.referee.core.Fraction;
import games.referee.core.Rng;
import games.referee.core.Status;
import games.referee.core.grid.Position;
import games.referee.json.tree.Node;
import games.referee.json.tree.Parser;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.math.BigInteger;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.immutables.value.Value;
import org.junit.jupiter.api.Test;

class JsonTest {
    enum Item {
        FIRST_AID,
        AXE {
            @Override
            public String toString() {
                return "an axe";
            }
        }
    }

    sealed interface Event {
        record ShotHit(int damage, Option<Item> loot) implements Event {}

        sealed interface Ending extends Event {}

        record GameWon() implements Ending {}

        enum Signal implements Event {
            LIGHTS_OUT
        }
    }

    sealed interface Tree<T> {
        record Leaf<V>(V value) implements Tree<V> {}

        record Fork<V>(List<Tree<V>> branches) implements Tree<V> {}
    }

    record Everything(
            long big,
            double ratio,
            BigInteger huge,
            Fraction odds,
            Rng rng,
            Optional<String> note,
            Seq<Option<Item>> slots,
            Seq<Event> log,
            Tree<Dice> tree,
            Map<Integer, String> byNumber,
            Set<Item> owned,
            io.vavr.collection.SortedSet<Position> seen,
            io.vavr.collection.Map<String, Boolean> flags) {}

    @Value.Immutable
    @Value.Style(
            allowedClasspathAnnotations = {Override.class, SuppressWarnings.class},
            jdkOnly = true)
    interface Sight {
        int y();

        int x();

        Option<String> target();

        default int sum() {
            return x() + y();
        }
    }

    private static final Everything EVERYTHING = new Everything(
            Long.MIN_VALUE,
            0.25,
            BigInteger.TEN.pow(20),
            Fraction.of(5, 108),
            Rng.faces(3, 4),
            Optional.empty(),
            Vector.of(Option.some(Item.AXE), Option.none()),
            Vector.of(new Event.ShotHit(2, Option.none()), new Event.GameWon(), Event.Signal.LIGHTS_OUT),
            new Tree.Fork<>(List.of(new Tree.Leaf<>(Dice.of("2d6+2")))),
            Map.of(2, "two", 1, "one"),
            Set.of(Item.FIRST_AID, Item.AXE),
            io.vavr.collection.TreeSet.of(new Position(1, 2)),
            io.vavr.collection.HashMap.of("b", true, "a", false));

    @Test
    void writesEveryKindOfValue() {
        assertThat(Json.write(EVERYTHING)).isEqualTo("""
                {"big":"-9223372036854775808","ratio":0.25,"huge":"100000000000000000000","odds":"5/108",\
                "rng":"faces:3,4","note":null,"slots":["axe",null],"log":[{"type":"shot-hit","damage":2,"loot":null},\
                {"type":"game-won"},{"type":"lights-out"}],"tree":{"type":"fork","branches":[{"type":"leaf",\
                "value":"2d6+2"}]},"byNumber":{"1":"one","2":"two"},"owned":["axe","first-aid"],\
                "seen":[{"x":1,"y":2}],"flags":{"a":false,"b":true}}""");
    }

    @Test
    void readsEveryKindOfValueBack() {
        assertThat(Json.read(Everything.class, Json.write(EVERYTHING)).get()).isEqualTo(EVERYTHING);
        assertThat(Json.read(Everything.class, Configs.write(EVERYTHING)).get()).isEqualTo(EVERYTHING);
        assertThat(Json.read(int.class, "7").get()).isEqualTo(7);
    }

    @Test
    void readsAnEventHoweverItWasWritten() {
        var hit = new Event.ShotHit(2, Option.none());

        for (Event event : List.of(hit, Event.Signal.LIGHTS_OUT)) {
            for (String text : List.of(Json.write(event), Json.write(Json.event(event)))) {
                assertThat(Json.read(Event.class, text).get()).isEqualTo(event);
                assertThat(Json.read(event.getClass(), text).get()).isEqualTo(event);
            }
        }
        assertThat(Json.read(Event.GameWon.class, "{\"type\":\"shot-hit\"}")
                        .getLeft()
                        .path())
                .isEqualTo("type");
    }

    @Test
    void aNullIsReadOnlyAsAnEmptyOption() {
        record Slots(int size, Map<String, Option<Item>> held) {}
        var slots = new Slots(1, Map.of("left", Option.none()));

        assertThat(Json.read(Slots.class, Json.write(slots)).get()).isEqualTo(slots);
        assertThat(Json.read(Slots.class, "{\"size\":null,\"held\":{}}")
                        .getLeft()
                        .message())
                .isEqualTo("size: must be a whole number, but is null");
    }

    @Test
    void aStatusIsItsKindAndSide() {
        assertThat(Json.write(Status.wonBy(1))).isEqualTo("{\"kind\":\"won\",\"side\":1}");
        for (Status status : List.of(Status.turnOf(2), Status.wonBy(1), Status.LOST, Status.DRAWN, Status.ABANDONED)) {
            assertThat(Json.read(Status.class, Json.write(status)).get()).isEqualTo(status);
        }
        assertThat(Json.read(Status.class, "{\"kind\":\"drawn\",\"side\":1}")
                        .getLeft()
                        .message())
                .isEqualTo("side: must be 0 in a game that is drawn");
    }

    @Test
    void aViewHasItsAbstractAccessorsInOrderOfName() {
        Sight sight = ImmutableSight.builder().x(1).y(2).target(Option.none()).build();

        assertThat(Json.write(sight)).isEqualTo("{\"target\":null,\"x\":1,\"y\":2}");
    }

    abstract static class Glimpse {
        public abstract int range();
    }

    @Test
    void aHiddenClassIsWrittenAsItsAbstractParent() {
        Glimpse glimpse = new Glimpse() {
            @Override
            public int range() {
                return 3;
            }
        };

        assertThat(Json.write(glimpse)).isEqualTo("{\"range\":3}");
    }

    @Test
    void everyEventHasAType() {
        var events = Vector.of(Item.AXE, new Climb.Event(3), new Event.GameWon(), "boom");

        assertThat(Json.write(events.map(Json::event))).isEqualTo("""
                [{"type":"axe"},{"type":"event","height":3},{"type":"game-won"},{"type":"string","value":"boom"}]""");
        assertThat(Json.write(new Event.GameWon())).isEqualTo("{\"type\":\"game-won\"}");
    }

    @Test
    void anOrderedMapKeepsItsOrder() {
        Map<String, Object> line = new LinkedHashMap<>();
        line.put("ok", true);
        line.put("legal", List.of("up"));
        line.put("events", List.of());

        assertThat(Json.pretty(line))
                .isEqualTo("{\n  \"ok\": true,\n  \"legal\": [\n    \"up\"\n  ],\n  \"events\": []\n}");
        assertThat(Json.write(io.vavr.collection.LinkedHashMap.of("b", 1, "a", 2)))
                .isEqualTo("{\"b\":1,\"a\":2}");
    }

    @Test
    void escapesWhatCouldSteerATerminalOrBeLostInUtf8() {
        String text = "\"\\\n" + (char) 0x1b + (char) 0x9b + (char) 0x202e + (char) 0xd800 + "Å😀";

        assertThat(Json.write(text)).isEqualTo("\"\\\"\\\\\\n\\u001b\\u009b\\u202e\\ud800Å😀\"");
        assertThat(Parser.parse(Json.write(text))).isEqualTo(new Node.Str(text));
    }

    @Test
    void doublesHaveTheSameDigitsOnEveryJdk() {
        // JDK 17's own toString gives 1.9999999999999998E23.
        assertThat(Json.write(List.of(Double.valueOf("2e23"), 0.1, Double.NaN))).isEqualTo("[2.0E23,0.1,null]");
    }

    @Test
    void namesAnUnsupportedTypeAndItsPlace() {
        record Cell(char glyph) {}
        record Board(List<Cell> cells) {}

        assertThatThrownBy(() -> Json.write(new Board(List.of(new Cell('#')))))
                .isInstanceOf(JsonException.class)
                .hasMessageStartingWith("cells[0].glyph: char has no JSON form");
    }

    @Test
    void refusesAPartThatWouldHideTheType() {
        record Found(String type) {}

        assertThatThrownBy(() -> Json.event(new Found("key"))).hasMessageContaining("a part named 'type'");
    }

    @Test
    void escapesBothEndsOfEachRangeThatCouldSteerATerminal() {
        for (int c : new int[] {0x2028, 0x202e, 0x2066, 0x2069, 0xd800, 0xdfff}) {
            assertThat(Json.write(Character.toString(c))).isEqualTo("\"\\u" + Integer.toHexString(c) + "\"");
        }
    }
}
