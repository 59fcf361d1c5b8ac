package games.referee.table;

import static org.assertj.core.api.Assertions.assertThat;

import games.referee.core.Game;
import games.referee.core.Policy;
import games.referee.core.Rng;
import games.referee.table.Toys.Move;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.Statistics;

class TableProperties {
    private static final Seq<Game<?, Seq<Integer>, Move, String>> GAMES =
            List.of(Toys.blindRace().game(), Toys.auction(3, 4, -1), Toys.chores());

    /** Does what a server does: it logs what was accepted, loses the table, and is then sent every request again. */
    @Property(tries = 60, seed = "1")
    void theLogRebuildsTheTable(@ForAll long seed, @ForAll boolean hasBot) {
        Random random = new Random(seed);
        var game = GAMES.get(Math.floorMod(seed, GAMES.size()));
        var terms = Table.builder(game).allowUndo();
        if (hasBot) {
            terms.bot(
                    1,
                    Policy.of((state, rng) ->
                            rng.pick(game.seats().moves(state, 1)).value()));
        }
        var table = terms.start(Rng.seeded(seed));
        var answers = new LinkedHashMap<Submission, Update<String>>();
        var met = new HashSet<String>();
        for (int id = 0; id < 40; id++) {
            int seat = random.nextInt(game.seats().count());
            Seq<String> commands = table.update(seat, 0).legal().appendAll(List.of(Table.UNDO, Table.ALLOW_UNDO));
            String command = commands.get(random.nextInt(commands.size()));
            var submission = new Submission(seat, command, table.step(), "" + id, Rng.seeded(random.nextLong()));
            table = table.submit(submission).getOrElse(table);
            for (Update<String> answer : table.answer(seat, submission.id())) {
                answers.put(submission, answer);
                answer.pending().forEach(move -> met.add("pending move"));
                answer.wantUndo().forEach(voter -> met.add("vote"));
                answer.steps().filter(Update.Seen::isUndo).forEach(step -> met.add("undo"));
            }
        }

        var rebuilt = List.ofAll(answers.keySet())
                .foldLeft(
                        terms.start(Rng.seeded(seed)),
                        (sofar, logged) -> sofar.submit(logged).get());
        answers.forEach((retry, answer) -> {
            assertThat(rebuilt.submit(retry).get()).isSameAs(rebuilt);
            assertThat(rebuilt.answer(retry.seat(), retry.id())).containsExactly(answer);
        });
        for (int seat = 0; seat < game.seats().count(); seat++) {
            assertThat(rebuilt.update(seat, -1)).isEqualTo(table.update(seat, -1));
        }
        for (String state : List.of("pending move", "vote", "undo")) {
            Statistics.label(state)
                    .collect(met.contains(state))
                    .coverage(coverage -> coverage.check(true).percentage(share -> share > 25));
        }
    }
}
