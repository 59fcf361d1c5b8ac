package games.referee.harness.play;

import static org.assertj.core.api.Assertions.assertThat;

import games.referee.core.Game;
import games.referee.core.Rng;
import games.referee.json.Configs;
import games.referee.table.Rollback;
import games.referee.tank.TankAction;
import games.referee.tank.TankConfig;
import games.referee.tank.TankEvent;
import games.referee.tank.TankInput;
import games.referee.tank.TankRules;
import games.referee.tank.TankState;
import io.vavr.collection.Seq;
import io.vavr.collection.TreeMap;
import java.util.ArrayList;
import org.junit.jupiter.api.Test;

/** The engine names no rule set, so rollback meets tank here. */
class TankRollbackTest {
    private static final int FRAMES = 300;
    private static final int LAG = 6;

    private final Game<TankConfig, TankState, TankAction, TankEvent> game = TankRules.ruleSet()
            .game(Configs.set(TankConfig.standard(), "players=2").get());
    private final Seq<TankAction> inputs = game.seats().moves(game.start(1).state(), 1);

    private Rollback<TankState, TankAction, TankEvent> peer(int seat) {
        return Rollback.builder(game, seat, new TankAction.Tick(TankInput.IDLE))
                .inputDelay(0)
                .start(Rng.seeded(1));
    }

    private TankAction input(int seat, int frame) {
        return Rng.seeded(seat).fork(frame / 5).pick(inputs).value();
    }

    @Test
    void laggingPeersPlayTheLocalGame() {
        var first = peer(0);
        var second = peer(1);
        var fromFirst = new ArrayList<String>();
        var fromSecond = new ArrayList<String>();
        var events = new ArrayList<>(first.certainEvents().asJava());
        for (int now = 0; now < FRAMES; now++) {
            if (now >= LAG) {
                first = first.receive(1, fromSecond.get(now - LAG)).get();
                second = second.receive(0, fromFirst.get(now - LAG)).get();
            }
            first = first.advance(input(0, now));
            second = second.advance(input(1, now));
            events.addAll(first.certainEvents().asJava());
            fromFirst.add(first.packet());
            fromSecond.add(second.packet());
        }

        var local = game.start(1);
        var localEvents = new ArrayList<>(local.events().asJava());
        for (int frame = 0; frame < FRAMES - LAG; frame++) {
            var moves = TreeMap.of(0, input(0, frame), 1, input(1, frame));
            local = local.play(game.seats().join(local.state(), moves).get()).get();
            localEvents.addAll(local.events().asJava());
        }
        assertThat(first.confirmedState()).isEqualTo(second.confirmedState()).isEqualTo(local.state());
        assertThat(events).isEqualTo(localEvents).hasSizeGreaterThan(5);
        assertThat(first.desync().orElse(second.desync())).isEmpty();
    }
}
