package games.referee.dungeon.snapshots;

import games.referee.core.InvalidValueException;
import games.referee.core.Require;
import io.vavr.collection.Seq;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Puts the place in the snapshot on whatever is wrong with a part of it. */
final class Paths {
    private Paths() {}

    static <T> void each(String path, Seq<T> values, Consumer<T> action) {
        values.forEachWithIndex((value, index) -> {
            try {
                Require.that(value != null, "", "must not be null");
                action.accept(value);
            } catch (InvalidValueException e) {
                throw e.within(path + "[" + index + "]");
            }
        });
    }

    static <T> T within(String path, Supplier<T> part) {
        try {
            return part.get();
        } catch (InvalidValueException e) {
            throw e.within(path);
        }
    }
}
