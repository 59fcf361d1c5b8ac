package games.referee.zombicide.play;

import games.referee.core.Hook;
import games.referee.core.Text;
import games.referee.zombicide.ZombicideEvent.*;
import games.referee.zombicide.ZombicideEvent.RoundStarted;
import games.referee.zombicide.ZombicideEvent.ZombieArrived;
import games.referee.zombicide.ZombicideEvent.ZombieAttacked;
import games.referee.zombicide.ZombicideEvent.ZombieIdentified;
import games.referee.zombicide.ZombicideEvent.ZombieMoved;
import games.referee.zombicide.ZombicideEvent.ZombieRecovered;
import games.referee.zombicide.ZombicideSituation;
import games.referee.zombicide.ZombieKind;
import games.referee.zombicide.ZombieMove;
import games.referee.zombicide.config.Town;
import io.vavr.Tuple2;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.util.ArrayList;

/** The zombies' half of a round. All that passes from one zombie's turn to the next is in the {@link Draft}. */
final class EnemyTurn {
    private EnemyTurn() {}

    /** Each zombie acts, oldest first; then new ones arrive and the living get their actions back. Go on with the draft that it gives. */
    static Draft endRound(Draft before) {
        java.util.List<Integer> turns = turns(before.zombies);
        Draft draft = before.step.fold(
                before,
                turns.size(),
                (sofar, turn) -> takeTurn(sofar, turns.get(turn)),
                Draft::freeze,
                world -> new Draft(before.rules, world, before.step));
        if (!draft.status.isOver()) {
            arrive(draft, draft.rules.config().arrivals().at(draft.level));
            draft.round += draft.round == Integer.MAX_VALUE ? 0 : 1;
            draft.accept(new RoundStarted(draft.round));
            draft.survivors = draft.survivors.map(
                    survivor -> survivor.isAlive() ? SurvivorRules.refill(survivor, draft) : survivor);
            Effects.atRoundStart(draft);
        }
        return draft;
    }

    /** The index of each zombie, once for each of its actions. None comes or goes while they act. */
    private static java.util.List<Integer> turns(Seq<ZombieState> zombies) {
        ArrayList<Integer> turns = new ArrayList<>();
        for (int index = 0; index < zombies.size(); index++) {
            for (int action = 0; action < zombies.get(index).kind().actions(); action++) {
                turns.add(index);
            }
        }
        return turns;
    }

    private static void takeTurn(Draft draft, int index) {
        ZombieState before = draft.zombies.get(index);
        ZombieState after = draft.status.isOver() ? before : act(draft, before);
        if (!after.equals(before)) {
            draft.zombies = draft.zombies.update(index, after);
        }
    }

    /** Brings in as many of these zombies as the board has room for, and as there are ids left. */
    static void arrive(Draft draft, int wanted) {
        int room = Math.min(
                draft.rules.config().maxZombies() - draft.zombies.size(), Integer.MAX_VALUE - draft.zombiesArrived);
        for (int i = 0; i < Math.min(wanted, room); i++) {
            int zone = draft.pickOne(draft.rules.town().spawns());
            Seq<Tuple2<String, ZombieKind>> kinds = draft.rules.arriving();
            Tuple2<String, ZombieKind> kind = kinds.size() == 1
                    ? kinds.head()
                    : draft.step.pick(kinds, named -> named._2().share());
            enter(draft, kind._1(), kind._2(), zone);
        }
    }

    static void enter(Draft draft, String kindName, ZombieKind kind, int zone) {
        ZombieState zombie = new ZombieState(ZombieState.idOf(++draft.zombiesArrived), kindName, kind, zone, 0, false);
        draft.zombies = draft.zombies.append(zombie);
        draft.accept(new ZombieArrived(zombie.id(), draft.rules.town().id(zone)));
        if (!zombie.isWalker()) {
            draft.accept(new ZombieIdentified(zombie.id(), kindName));
        }
    }

    private static ZombieState act(Draft draft, ZombieState zombie) {
        if (zombie.stunned()) {
            draft.accept(new ZombieRecovered(zombie.id()));
            return zombie.withHarm(zombie.wounds(), /* isStunned= */ false);
        }
        return zombie.kind().brain().isEmpty() ? shamble(draft, zombie) : think(draft, zombie);
    }

    private static ZombieState shamble(Draft draft, ZombieState zombie) {
        if (stepsToPrey(draft, zombie.zone()) == 0) {
            return bite(draft, zombie, draft.pickOne(prey(draft, zombie)));
        }
        return stepTo(
                draft,
                zombie,
                draft.rules
                        .town()
                        .neighbours(zombie.zone())
                        .minBy(zone -> stepsToPrey(draft, zone))
                        .get());
    }

    private static ZombieState think(Draft draft, ZombieState zombie) {
        Hook<ZombicideSituation.OfZombie, ZombieMove> brain =
                draft.rules.brains().get(zombie.kindName()).get();
        Situation.OfBrain situation = new Situation.OfBrain(draft, zombie);
        ZombieMove move = brain.ask(situation, draft.step);
        if (move instanceof ZombieMove.Bite bite) {
            int seat = bite.survivor() == null ? -1 : situation.world.seatOf(bite.survivor());
            if (!prey(draft, zombie).contains(seat)) {
                throw brain.nonsense(zombie.id() + " is to bite " + Text.quote(String.valueOf(bite.survivor()))
                        + ", who is no living survivor at the " + situation.zone());
            }
            return bite(draft, zombie, seat);
        } else if (move instanceof ZombieMove.StepTo step) {
            int to = draft.rules.town().indexOf(step.zone());
            if (!draft.rules.town().neighbours(zombie.zone()).contains(to)) {
                throw brain.nonsense(zombie.id() + " is to step to " + Text.quote(String.valueOf(step.zone()))
                        + ", which is no neighbour of the " + situation.zone());
            }
            return stepTo(draft, zombie, to);
        }
        return move instanceof ZombieMove.Shamble ? shamble(draft, zombie) : zombie;
    }

    private static ZombieState stepTo(Draft draft, ZombieState zombie, int to) {
        Town town = draft.rules.town();
        draft.accept(new ZombieMoved(zombie.id(), town.id(zombie.zone()), town.id(to)));
        return zombie.withZone(to);
    }

    private static ZombieState bite(Draft draft, ZombieState zombie, int seat) {
        SurvivorState victim = draft.survivors.get(seat);
        int hitTenths = draft.rules.config().hitTenths().at(draft.level);
        boolean hit = draft.step.chance(hitTenths, 10);
        draft.accept(new ZombieAttacked(zombie.id(), victim.name(), hitTenths, hit));
        if (hit) {
            draft.update(seat, Wounds.inflict(victim, zombie.kind().damage(), draft));
        }
        return zombie;
    }

    /** The seats of the living survivors in the zombie's zone. */
    private static Seq<Integer> prey(Draft draft, ZombieState zombie) {
        List<Integer> prey = List.empty();
        for (int seat = draft.survivors.size() - 1; seat >= 0; seat--) {
            if (draft.zones.get(seat) == zombie.zone()
                    && draft.survivors.get(seat).isAlive()) {
                prey = prey.prepend(seat);
            }
        }
        return prey;
    }

    /** How far a zone is from the nearest living survivor. */
    private static int stepsToPrey(Draft draft, int zone) {
        int steps = Integer.MAX_VALUE;
        for (int seat = 0; seat < draft.survivors.size() && steps > 0; seat++) {
            if (draft.survivors.get(seat).isAlive()) {
                steps = Math.min(steps, draft.rules.town().distance(zone, draft.zones.get(seat)));
            }
        }
        return steps;
    }
}
