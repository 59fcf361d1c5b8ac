package games.referee.zombicide;

import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** What a brain or an effect is told: the game at that moment of the step. Only the game implements it. */
public interface ZombicideSituation {
    /** Where the zombie or survivor stands whom it is about. */
    String zone();

    /** The whole board. */
    ZombicideView view();

    /** The zones one step from a zone. */
    Seq<String> neighbours(String zone);

    /** The steps between two zones. */
    int distance(String from, String to);

    /** The zombies in a zone, oldest first. */
    default Seq<Zombie> zombiesIn(String zone) {
        return view().zombies().filter(zombie -> zombie.zone().equals(zone));
    }

    /** The living survivors in a zone, in order of joining. */
    default Seq<SurvivorView> survivorsIn(String zone) {
        return view().survivors()
                .filter(survivor -> survivor.alive() && survivor.zone().equals(zone));
    }

    /** What a brain is told. */
    interface OfZombie extends ZombicideSituation {
        /** The zombie that is to act. */
        Zombie zombie();
    }

    /** What the effect of an item or a skill is told. */
    interface OfSurvivor extends ZombicideSituation {
        /** Whose item or skill it is. They are alive. */
        SurvivorView survivor();

        /** After an attack, its target as it was before the blow, which may have killed it; otherwise none. */
        Option<Zombie> target();
    }
}
