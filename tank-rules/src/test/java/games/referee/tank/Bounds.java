package games.referee.tank;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import games.referee.core.InvalidValueException;
import java.util.function.IntConsumer;

/** Asserts that a number is accepted at both ends of its range, and refused just past them, with its path. */
final class Bounds {
    private Bounds() {}

    static void assertRange(String path, int min, int max, IntConsumer use) {
        assertRange(path, min, max, 1, use);
    }

    static void assertRange(String path, int min, int max, int stride, IntConsumer use) {
        use.accept(min);
        use.accept(max);
        assertRefused(path, () -> use.accept(min - stride));
        assertRefused(path, () -> use.accept(max + stride));
    }

    static void assertRefused(String path, Runnable use) {
        assertThatThrownBy(use::run)
                .isInstanceOfSatisfying(
                        InvalidValueException.class,
                        e -> assertThat(e.path()).as(e.getMessage()).isEqualTo(path));
    }
}
