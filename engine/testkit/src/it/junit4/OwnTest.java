import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertThrows;

import games.referee.testkit.Purity;
import org.junit.Test;

public class OwnTest {
    @Test
    public void wasHereBeforeTheTestkit() {
        assertEquals("cba", new StringBuilder("abc").reverse().toString());
    }

    @Test
    public void usesTheTestkit() {
        assertThrows(AssertionError.class, () -> Purity.check("no.such.rules"));
    }
}
