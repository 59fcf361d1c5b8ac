import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import games.referee.testkit.Purity;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class OwnTest {
    @Property(tries = 10)
    void runsOnTheJqwikThatTheTestkitBrings(@ForAll int number) {
        assertEquals(number, Integer.parseInt(String.valueOf(number)));
    }

    @Test
    void usesTheTestkit() {
        assertThrows(AssertionError.class, () -> Purity.check("no.such.rules"));
    }
}
