package games.referee.json;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;

/** Sets and maps are written in one order on every JVM, and come back as the type that was declared. */
class CollectionsTest {
    record Card(int rank) {}

    @Test
    void aSortedOrLinkedCollectionIsWrittenInItsOwnOrder() {
        var javaSet = new TreeSet<String>(Comparator.reverseOrder());
        javaSet.addAll(List.of("a", "b"));
        var javaMap = new TreeMap<String, Integer>(Comparator.reverseOrder());
        javaMap.putAll(Map.of("a", 1, "b", 2));

        assertThat(List.of(
                        javaSet,
                        new LinkedHashSet<>(javaSet),
                        io.vavr.collection.TreeSet.of(Comparator.reverseOrder(), "a", "b"),
                        io.vavr.collection.LinkedHashSet.of("b", "a")))
                .extracting(Json::write)
                .containsOnly("[\"b\",\"a\"]");
        assertThat(List.of(javaMap, io.vavr.collection.TreeMap.ofAll(Comparator.<String>reverseOrder(), javaMap)))
                .extracting(Json::write)
                .containsOnly("{\"b\":2,\"a\":1}");
    }

    @Test
    void aSetWithNoDeclaredOrderIsSortedAndAListIsNot() {
        record Hand(Set<String> suits, io.vavr.collection.Set<String> trumps, List<String> played) {}
        List<String> backwards = List.of("b", "a");
        var hand =
                new Hand(new LinkedHashSet<>(backwards), io.vavr.collection.LinkedHashSet.ofAll(backwards), backwards);

        assertThat(Json.write(hand))
                .isEqualTo("{\"suits\":[\"a\",\"b\"],\"trumps\":[\"a\",\"b\"],\"played\":[\"b\",\"a\"]}");
    }

    @Test
    void readsSortedCollectionsAndSetsOfWhatCannotBeSorted() {
        record Table(SortedSet<Integer> bids, SortedMap<Integer, String> seats, Set<Card> shown) {}

        Table table = Json.read(Table.class, """
                {"bids": [10, 9], "seats": {"10": "west", "9": "east"}, "shown": [{"rank": 2}, {"rank": 1}]}""").get();

        assertThat(table.bids()).containsExactly(9, 10);
        assertThat(table.seats().values()).containsExactly("east", "west");
        assertThat(table.shown()).containsExactly(new Card(2), new Card(1));
    }

    @Test
    void refusesASortedSetOfWhatCannotBeSorted() {
        record Pile(SortedSet<Card> cards) {}

        assertThat(Json.read(Pile.class, "{\"cards\": []}").getLeft().message())
                .startsWith("cards: java.util.SortedSet cannot be read here");
    }

    @Test
    void aSetRefusesAnItemThatIsGivenTwice() {
        record Hand(Set<Card> cards) {}

        assertThat(Json.read(Hand.class, "{\"cards\": [{\"rank\": 1}, {\"rank\": 1}]}")
                        .getLeft()
                        .message())
                .isEqualTo("cards[1]: is in the list twice");
    }

    @Test
    void aMapsKeysMayBeBooleansButNotRecords() {
        assertThat(Json.write(Map.of(true, 1))).isEqualTo("{\"true\":1}");
        assertThatThrownBy(() -> Json.write(Map.of(new Card(1), 1)))
                .isInstanceOf(JsonException.class)
                .hasMessageContaining("a map's keys must be strings, enums or numbers");
    }
}
