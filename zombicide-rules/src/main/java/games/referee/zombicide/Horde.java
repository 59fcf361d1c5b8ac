package games.referee.zombicide;

import games.referee.zombicide.ZombicideEvent.RoundStarted;
import games.referee.zombicide.ZombicideEvent.ZombieArrived;
import games.referee.zombicide.ZombicideEvent.ZombieAttacked;
import games.referee.zombicide.ZombicideEvent.ZombieMoved;
import games.referee.zombicide.ZombicideEvent.ZombieRecovered;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.util.Arrays;

/** The zombies' half of a round. */
final class Horde {
    private final Table table;
    private final ZombicideConfig config;
    private final Town town;

    /** For each zone, the steps to the nearest living survivor. */
    private final int[] scent;

    private Horde(Table table) {
        this.table = table;
        config = table.rules.config();
        town = table.rules.town();
        scent = new int[town.size()];
    }

    /** Each zombie acts, oldest first; then new ones arrive and the living get their actions back. */
    static void endRound(Table table) {
        new Horde(table).act();
        if (table.clock.status().isOver()) {
            return;
        }
        arrive(table, table.rules.config().arrivals().at(table.clock.level()));
        int round = table.clock.round();
        table.accept(new RoundStarted(round == Integer.MAX_VALUE ? round : round + 1));
        for (int seat = 0; seat < table.survivors.length; seat++) {
            if (table.survivors[seat].isAlive()) {
                table.survivors[seat] = SurvivorRules.refill(table.survivors[seat], table);
            }
        }
    }

    /** Brings in as many of these zombies as the board has room for, and as there are ids left. */
    static void arrive(Table table, int wanted) {
        int present = table.zombies.length;
        int idsLeft = Integer.MAX_VALUE - table.clock.zombiesArrived();
        int count = Math.min(wanted, Math.min(table.rules.config().maxZombies() - present, idsLeft));
        table.zombies = Arrays.copyOf(table.zombies, present + count);
        for (int i = present; i < table.zombies.length; i++) {
            int zone = table.pickOne(table.rules.town().spawns());
            table.zombies[i] = new Walker(Walker.idOf(table.clock.zombiesArrived() + 1), zone, 0, false);
            table.accept(
                    new ZombieArrived(table.zombies[i].id(), table.rules.town().id(zone)));
        }
    }

    private void act() {
        sniff();
        Walker[] zombies = table.zombies.clone();
        for (int i = 0; i < zombies.length; i++) {
            for (int action = 0;
                    action < config.zombieActions() && !table.clock.status().isOver();
                    action++) {
                zombies[i] = act(zombies[i]);
            }
        }
        table.zombies = zombies;
    }

    private Walker act(Walker zombie) {
        if (zombie.stunned()) {
            table.accept(new ZombieRecovered(zombie.id()));
            return zombie.recovered();
        }
        if (scent[zombie.zone()] > 0) {
            return shamble(zombie);
        }
        attack(zombie);
        return zombie;
    }

    private Walker shamble(Walker zombie) {
        int to = zombie.zone();
        for (int neighbour : town.neighbours(zombie.zone())) {
            if (scent[neighbour] < scent[to]) {
                to = neighbour;
            }
        }
        table.accept(new ZombieMoved(zombie.id(), town.id(zombie.zone()), town.id(to)));
        return zombie.at(to);
    }

    private void attack(Walker zombie) {
        int seat = table.pickOne(livingIn(zombie.zone()));
        Survivor victim = table.survivors[seat];
        int hitTenths = config.hitTenths().at(table.clock.level());
        boolean hit = table.step.chance(hitTenths, 10);
        table.accept(new ZombieAttacked(zombie.id(), victim.name(), hitTenths, hit));
        if (hit) {
            table.update(seat, Wounds.inflict(victim, config.zombieDamage(), table));
            if (!table.survivors[seat].isAlive()) {
                sniff();
            }
        }
    }

    private Seq<Integer> livingIn(int zone) {
        List<Integer> seats = List.empty();
        for (int seat = table.survivors.length - 1; seat >= 0; seat--) {
            if (table.zones[seat] == zone && table.survivors[seat].isAlive()) {
                seats = seats.prepend(seat);
            }
        }
        return seats;
    }

    private void sniff() {
        Arrays.fill(scent, Integer.MAX_VALUE);
        for (int seat = 0; seat < table.survivors.length; seat++) {
            if (table.survivors[seat].isAlive()) {
                for (int zone = 0; zone < scent.length; zone++) {
                    scent[zone] = Math.min(scent[zone], town.distance(zone, table.zones[seat]));
                }
            }
        }
    }
}
