package games.referee.testkit;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.tngtech.archunit.core.importer.ClassFileImporter;
import games.referee.core.Fraction;
import games.referee.core.RuleSet;
import games.referee.core.Walk;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Random;
import org.junit.jupiter.api.Test;

class PurityTest {
    /** Each method and field is one kind of breach. */
    @SuppressWarnings("MutablePublicArray")
    static final class Impure {
        static int counter;
        static final StringBuilder LOG = new StringBuilder();
        public static final int[] TABLE = {1};
        double speed;

        Seq<Object> everything(Path file) throws IOException {
            return List.of(
                    System.nanoTime(),
                    Instant.now(),
                    Math.random(),
                    new Random().nextInt(),
                    List.of(1, 2).shuffle(),
                    Files.readString(file),
                    getClass().getMethods()[0].getName(),
                    String.format("%d", counter));
        }
    }

    @Test
    void everyKindOfImpurityIsCaught() {
        assertThatThrownBy(() -> Purity.rules().check(new ClassFileImporter().importClasses(Impure.class)))
                .hasMessageContainingAll(
                        "nanoTime",
                        "Instant.now",
                        "Math.random",
                        "Random.nextInt",
                        "shuffle",
                        "Files.readString",
                        "Method.getName",
                        "String.format",
                        "Impure.counter",
                        "Impure.LOG",
                        "Impure.TABLE",
                        "Impure.speed");
    }

    /** Core cannot use the testkit, so it is checked from here. It finds rule sets, and shows fractions as doubles. */
    @Test
    void coreIsPure() throws ClassNotFoundException {
        // A derived notation reads records by reflection, and a walk also gives its chances in floating point.
        Purity.check(
                "games.referee.core",
                RuleSet.class,
                Fraction.class,
                Walk.class,
                inCore("BranchWalk"),
                inCore("Weights"),
                inCore("Records"),
                inCore("internal.Product"));
        assertThatThrownBy(() -> Purity.check("games.referee.core")).hasMessageContaining("ServiceLoader");
    }

    private static Class<?> inCore(String name) throws ClassNotFoundException {
        return Class.forName("games.referee.core." + name);
    }

    @Test
    void aMisspeltPackageFails() {
        assertThatThrownBy(() -> Purity.check("games.referee.croe")).isInstanceOf(AssertionError.class);
    }
}
