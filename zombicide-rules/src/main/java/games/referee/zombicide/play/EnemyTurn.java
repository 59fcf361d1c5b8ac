package games.referee.zombicide.play;

import games.referee.zombicide.ZombicideEvent.*;
import games.referee.zombicide.ZombicideEvent.RoundStarted;
import games.referee.zombicide.ZombicideEvent.ZombieArrived;
import games.referee.zombicide.ZombicideEvent.ZombieAttacked;
import games.referee.zombicide.ZombicideEvent.ZombieMoved;
import games.referee.zombicide.ZombicideEvent.ZombieRecovered;
import games.referee.zombicide.config.Town;
import io.vavr.collection.List;

/** The zombies' half of a round. All that passes from one zombie's turn to the next is in the {@link Draft}. */
final class EnemyTurn {
    private EnemyTurn() {}

    /** Each zombie acts, oldest first; then new ones arrive and the living get their actions back. Go on with the draft that it gives. */
    static Draft endRound(Draft before) {
        int actions = before.rules.config().zombieActions();
        Draft draft = before.step.fold(
                before,
                before.zombies.size() * actions,
                (sofar, turn) -> takeTurn(sofar, turn / actions),
                Draft::freeze,
                world -> new Draft(before.rules, world, before.step));
        if (!draft.status.isOver()) {
            arrive(draft, draft.rules.config().arrivals().at(draft.level));
            draft.round += draft.round == Integer.MAX_VALUE ? 0 : 1;
            draft.accept(new RoundStarted(draft.round));
            draft.survivors = draft.survivors.map(
                    survivor -> survivor.isAlive() ? SurvivorRules.refill(survivor, draft) : survivor);
        }
        return draft;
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
            String id = ZombieState.idOf(++draft.zombiesArrived);
            draft.zombies = draft.zombies.append(new ZombieState(id, zone, 0, false));
            draft.accept(new ZombieArrived(id, draft.rules.town().id(zone)));
        }
    }

    private static ZombieState act(Draft draft, ZombieState zombie) {
        if (zombie.stunned()) {
            draft.accept(new ZombieRecovered(zombie.id()));
            return new ZombieState(zombie.id(), zombie.zone(), zombie.wounds(), false);
        } else if (stepsToPrey(draft, zombie.zone()) == 0) {
            attack(draft, zombie);
            return zombie;
        } else {
            Town town = draft.rules.town();
            int to = town.neighbours(zombie.zone())
                    .minBy(zone -> stepsToPrey(draft, zone))
                    .get();
            draft.accept(new ZombieMoved(zombie.id(), town.id(zombie.zone()), town.id(to)));
            return new ZombieState(zombie.id(), to, zombie.wounds(), false);
        }
    }

    private static void attack(Draft draft, ZombieState zombie) {
        List<Integer> prey = List.empty();
        for (int seat = draft.survivors.size() - 1; seat >= 0; seat--) {
            if (draft.zones.get(seat) == zombie.zone()
                    && draft.survivors.get(seat).isAlive()) {
                prey = prey.prepend(seat);
            }
        }
        int seat = draft.pickOne(prey);
        SurvivorState victim = draft.survivors.get(seat);
        int hitTenths = draft.rules.config().hitTenths().at(draft.level);
        boolean hit = draft.step.chance(hitTenths, 10);
        draft.accept(new ZombieAttacked(zombie.id(), victim.name(), hitTenths, hit));
        if (hit) {
            draft.update(seat, Wounds.inflict(victim, draft.rules.config().zombieDamage(), draft));
        }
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
