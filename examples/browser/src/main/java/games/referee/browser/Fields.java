package games.referee.browser;

import io.vavr.Tuple;
import io.vavr.Tuple2;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.lang.reflect.Method;

/** The names and values in a record. In the page, {@code teavm.TFields} stands in for it. */
final class Fields {
    private Fields() {}

    static Seq<Tuple2<String, Object>> of(Record record) {
        return List.of(record.getClass().getRecordComponents()).map(component -> {
            try {
                Method accessor = component.getAccessor();
                accessor.setAccessible(true);
                return Tuple.of(component.getName(), accessor.invoke(record));
            } catch (ReflectiveOperationException e) {
                throw new IllegalStateException("Cannot read " + component, e);
            }
        });
    }
}
