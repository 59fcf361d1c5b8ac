package games.referee.harness.lab;

import static org.assertj.core.api.Assertions.assertThat;

import games.referee.core.Status;
import games.referee.json.Json;
import io.vavr.collection.List;
import io.vavr.control.Option;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ViewChangesTest {
    record Pet(int id, String cry) {}

    record View(int x, List<Pet> pets, String sign, Option<Pet> held, int y) {}

    private static final String AWKWARD = "a\\\"},{[\\";

    private static SeenState seen(Object view) {
        return new SeenState(Status.ONGOING, view, Json.write(view));
    }

    @Test
    void findsJustWhatChangedWhateverTheTextHolds() {
        Pet cat = new Pet(1, AWKWARD);
        Pet dog = new Pet(2, "]");
        View before = new View(1, List.of(cat, dog), AWKWARD, Option.none(), 2);
        ViewChanges changes = new ViewChanges(seen(before));

        assertThat(changes.before("sign")).isEqualTo(AWKWARD);
        assertThat(changes.in(seen(before))).isEmpty();
        assertThat(changes.in(seen(new View(1, List.of(cat), AWKWARD, Option.some(dog), 3))))
                .isEqualTo(Map.of("x,y", "(1, 3)", "pets[#2].cry", "none", "held.id", "2", "held.cry", "]"));
    }

    @Test
    void takesAViewThatIsNoObject() {
        assertThat(new ViewChanges(seen(1)).in(seen(2))).isEqualTo(Map.of("view", "2"));
    }
}
