package games.referee.zombicide.play;

import games.referee.core.Require;
import games.referee.core.Text;
import games.referee.zombicide.SurvivorView;
import games.referee.zombicide.ZombicideSituation;
import games.referee.zombicide.ZombicideView;
import games.referee.zombicide.Zombie;
import games.referee.zombicide.config.Town;
import io.vavr.Lazy;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** What a mod is told. It holds a frozen world, and builds the view only if it is asked for. */
abstract class Situation implements ZombicideSituation {
    final World world;
    private final Town town;
    private final int zone;
    private final Lazy<ZombicideView> view;

    private Situation(Draft draft, int zone) {
        Rulebook rules = draft.rules;
        World frozen = draft.freeze();
        this.zone = zone;
        world = frozen;
        town = rules.town();
        view = Lazy.of(() -> rules.viewer().apply(frozen));
    }

    @Override
    public String zone() {
        return town.id(zone);
    }

    @Override
    public ZombicideView view() {
        return view.get();
    }

    @Override
    public Seq<String> neighbours(String of) {
        return town.neighbours(indexOf(of)).map(town::id);
    }

    @Override
    public int distance(String from, String to) {
        return town.distance(indexOf(from), indexOf(to));
    }

    private int indexOf(String id) {
        Require.that(town.indexOf(id) != -1, "zone", Text.quote(id) + " is not a zone of the config");
        return town.indexOf(id);
    }

    static final class OfBrain extends Situation implements ZombicideSituation.OfZombie {
        private final ZombieState zombie;

        OfBrain(Draft draft, ZombieState zombie) {
            super(draft, zombie.zone());
            this.zombie = zombie;
        }

        @Override
        public Zombie zombie() {
            return world.shown(zombie);
        }
    }

    static final class OfEffect extends Situation implements ZombicideSituation.OfSurvivor {
        private final int seat;
        private final Option<ZombieState> target;

        OfEffect(Draft draft, int seat, Option<ZombieState> target) {
            super(draft, draft.zones.get(seat));
            this.seat = seat;
            this.target = target;
        }

        @Override
        public SurvivorView survivor() {
            return view().survivors().get(seat);
        }

        @Override
        public Option<Zombie> target() {
            return target.map(world::shown);
        }
    }
}
