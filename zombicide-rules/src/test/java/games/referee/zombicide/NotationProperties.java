package games.referee.zombicide;

import static games.referee.zombicide.Positions.STREETS;
import static games.referee.zombicide.Positions.command;
import static games.referee.zombicide.Positions.given;
import static org.assertj.core.api.Assertions.assertThat;

import games.referee.core.Rng;
import games.referee.core.Text;
import games.referee.testkit.Mutations;
import io.vavr.collection.List;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.statistics.Statistics;

class NotationProperties {
    private static final ZombicideRules RULES = ZombicideRules.of(STREETS);
    private static final ZombicideState STATE =
            given(STREETS, "join \"Åsa Öberg\"; give \"Åsa Öberg\" axe").state();

    @Provide
    Arbitrary<String> damagedCommands() {
        return Mutations.of(
                NotationTest.EVERY_COMMAND.replace("@", "\"Åsa Öberg\"").split("; ", -1));
    }

    @Property(seed = "1", tries = 1500)
    void aDamagedCommandIsPlayedOrGetsAPrintableRejection(@ForAll("damagedCommands") String line) {
        var parsed = ZombicideNotation.INSTANCE.parse(line);
        var played = parsed.flatMap(action -> RULES.apply(STATE, action, Rng.seeded(1)));
        if (played.isRight()) {
            RULES.validate(played.get().state());
            assertThat(command(ZombicideNotation.INSTANCE.format(parsed.get()))).isEqualTo(parsed.get());
        } else {
            String message = played.getLeft().message();
            assertThat(message).isNotBlank().isEqualTo(Text.printable(message));
        }
        Statistics.collect(played.isRight() ? "played" : parsed.isRight() ? "rejected" : "unread");
        Statistics.coverage(coverage -> List.of("played", "rejected", "unread")
                .forEach(kind -> coverage.check(kind).count(count -> count >= 20)));
    }
}
