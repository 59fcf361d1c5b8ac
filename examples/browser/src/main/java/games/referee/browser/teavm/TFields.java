package games.referee.browser.teavm;

import io.vavr.Tuple;
import io.vavr.Tuple2;
import io.vavr.collection.Seq;

/** Stands in for the page's {@code Fields}. */
final class TFields {
    private TFields() {}

    static Seq<Tuple2<String, Object>> of(Record record) {
        return TRecords.components(record.getClass())
                .get()
                .zipWith(TRecords.values(record), (component, value) -> Tuple.of(component.name(), value));
    }
}
