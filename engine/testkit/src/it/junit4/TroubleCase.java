import static org.junit.Assert.assertEquals;
import static org.junit.Assume.assumeTrue;

import org.junit.AfterClass;
import org.junit.Ignore;
import org.junit.Test;
import org.junit.experimental.categories.Category;
import org.junit.runner.RunWith;
import org.junit.runners.Parameterized;

/** Fails on purpose, in each way that must be reported. It runs only when it is named. */
@RunWith(Parameterized.class)
public class TroubleCase {
    public interface Chosen {}

    @Parameterized.Parameter
    public int number;

    @Parameterized.Parameters
    public static Object[] numbers() {
        return new Object[] {1, 2};
    }

    @Test
    public void failsForTwo() {
        assertEquals(1, number);
    }

    @Test
    @Category(Chosen.class)
    public void isSkippedForTwo() {
        assumeTrue(number == 1);
    }

    @Test
    @Ignore
    public void isIgnored() {}

    @AfterClass
    public static void throwsAtTheEnd() {
        throw new IllegalStateException("on purpose");
    }
}
