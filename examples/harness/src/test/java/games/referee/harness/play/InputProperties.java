package games.referee.harness.play;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import games.referee.harness.Run;
import games.referee.testkit.Mutations;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.statistics.Statistics;

class InputProperties {
    private static final String[] COMMANDS = {
        "undo",
        "redo",
        "help",
        "restart",
        "roll",
        "up",
        "wait",
        "tick 3 up fire",
        "attack Ana z1",
        "end-round",
        "attack"
    };

    @Provide
    Arbitrary<String> games() {
        return Arbitraries.of("galaxy", "dungeon", "pig", "tank", "zombicide");
    }

    @Provide
    Arbitrary<List<String>> lines() {
        return Arbitraries.oneOf(
                        Arbitraries.of(COMMANDS),
                        Mutations.of(COMMANDS),
                        Arbitraries.strings().ofMaxLength(20))
                .list()
                .ofSize(30);
    }

    @Property(seed = "1", tries = 24)
    void noLineEndsPlayAndARejectedOneChangesNothing(
            @ForAll("games") String game, @ForAll("lines") List<String> lines) {
        Run run = Run.typing(String.join("\n", lines), "play", game, "--seed", 1, "--json");

        assertThat(run.err()).isEmpty();
        assertThat(run.exitCode()).isZero();
        List<JsonNode> answers = run.json();
        for (int i = 1; i < answers.size(); i++) {
            boolean isRejected = !answers.get(i).get("ok").asBoolean();
            boolean isSame =
                    answers.get(i).get("fingerprint").equals(answers.get(i - 1).get("fingerprint"));
            assertThat(isSame || !isRejected).as(answers.get(i).toString()).isTrue();
            Statistics.collect(isRejected && answers.get(i).get("step").intValue() > 0);
        }
        Statistics.coverage(rejectedInMidGame -> rejectedInMidGame.check(true).count(count -> count > 50));
    }

    @Provide
    Arbitrary<String> commandLines() {
        return Mutations.of(
                "play pig --seed 12 --dice 3,4 --set goal=20 --history 5 --json", "config tank --preset random");
    }

    @Property(seed = "2", tries = 60)
    void anyCommandLineWorksOrIsExplained(@ForAll("commandLines") String line) {
        Run run = Run.of((Object[]) line.split(" "));

        assertThat(run.exitCode()).as(run.err()).isIn(0, 2);
        assertThat(run.err().isEmpty()).isEqualTo(run.exitCode() == 0);
        Statistics.collect(run.exitCode());
        Statistics.coverage(codes -> {
            codes.check(0).count(count -> count > 0);
            codes.check(2).count(count -> count > 0);
        });
    }
}
