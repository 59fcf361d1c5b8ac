package games.referee.tank;

import games.referee.testkit.Playthrough;
import io.vavr.Lazy;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;

/** A generated game as its screens showed it. Playing is the costly part, so all the properties share these. */
final class Recording {
    static final int GAMES = 150;

    private static final Lazy<Seq<Recording>> ALL = Lazy.of(() -> {
        var games = Games.playthroughs().steps(120).arbitrary().generator(GAMES);
        Random random = new Random(4);
        return Vector.fill(GAMES, () -> new Recording(games.next(random).value()));
    });

    /** One action, with what was on the screen before and after it. */
    record Tick(TankConfig config, TankView before, Seq<TankEvent> events, TankView after) {
        <T> Seq<T> all(Class<T> type) {
            return events.filter(type::isInstance).map(type::cast);
        }

        boolean has(Class<?> type) {
            return events.exists(type::isInstance);
        }

        void check(boolean holds, String invariant) {
            if (!holds) {
                throw new AssertionError("Broken: " + invariant + ", in " + this);
            }
        }
    }

    final Playthrough<TankConfig, TankState, TankAction, TankEvent> game;
    final Seq<Tick> ticks;

    private Recording(Playthrough<TankConfig, TankState, TankAction, TankEvent> game) {
        this.game = game;
        Seq<TankView> views = game.states().map(TankRules.of(game.config())::view);
        ticks = game.moves()
                .zipWithIndex((move, i) -> new Tick(game.config(), views.get(i), move.events(), views.get(i + 1)));
    }

    /** With {@link #GAMES} tries, a property sees each of them once. */
    static Arbitrary<Recording> all() {
        return Arbitraries.of(ALL.get().asJava());
    }

    /** The ticks that did not replace the field with the next level's. */
    Seq<Tick> ticksOnOneField() {
        return ticks.filter(tick -> !tick.has(TankEvent.LevelStarted.class));
    }

    @Override
    public String toString() {
        return game.toString();
    }
}
