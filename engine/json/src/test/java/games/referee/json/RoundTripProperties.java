package games.referee.json;

import static games.referee.json.Edits.assertSame;
import static org.assertj.core.api.Assertions.assertThat;

import io.vavr.collection.Vector;
import java.nio.charset.StandardCharsets;
import java.util.List;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.statistics.Statistics;
import net.jqwik.api.statistics.StatisticsReport;

@StatisticsReport(onFailureOnly = true)
class RoundTripProperties {
    @Property(seed = "1", tries = 200, edgeCases = EdgeCasesMode.NONE)
    void aMatchComesBackWholeAndPlaysOn(
            @ForAll long seed,
            @ForAll List<Climb.Action> actions,
            @ForAll @IntRange(max = 5) int undos,
            @ForAll @IntRange(min = -40, max = 40) int limit) {
        var match = Climb.GAME.start(seed).playAll(actions).get();
        match = match.seek(Math.max(0, match.step() - undos)).get();
        match = limit < 0 ? match : match.keepingLast(limit);
        Statistics.label("redo")
                .collect(match.canRedo())
                .coverage(seen -> seen.check(true).count(n -> n > 20));
        Statistics.label("trimmed")
                .collect(match.earliestStep() > 0)
                .coverage(seen -> seen.check(true).count(n -> n > 20));

        for (var loaded : List.of(
                Saves.read(Climb.RULE_SET, Saves.write(Climb.GAME, match)).get(),
                Replays.read(Climb.RULE_SET, Replays.write(Climb.GAME, match)).get())) {
            assertThat(loaded.warnings()).isEmpty();
            assertSame(loaded.match(), match);
            assertSame(
                    loaded.match().play(Climb.Action.ROLL).get(),
                    match.play(Climb.Action.ROLL).get());
            assertSame(
                    loaded.match().undo().getOrElse(loaded.match()),
                    match.undo().getOrElse(match));
        }
    }

    @Property(seed = "2", tries = 300)
    void anyTextSurvivesAFile(@ForAll List<Character> characters) {
        String name = Vector.ofAll(characters).mkString();
        Party party = Party.builder().names(Vector.of(name)).build();
        byte[] file = Configs.write(party).getBytes(StandardCharsets.UTF_8);

        assertThat(Configs.read(Party.builder().build(), file).get()).isEqualTo(party);
    }
}
