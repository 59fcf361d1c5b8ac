package games.referee.zombicide;

import games.referee.core.Rejection;
import games.referee.zombicide.ZombicideAction.Attack;
import games.referee.zombicide.ZombicideEvent.ZombieHit;
import games.referee.zombicide.ZombicideEvent.ZombieKilled;
import games.referee.zombicide.ZombicideEvent.ZombieSplashed;
import games.referee.zombicide.ZombicideEvent.ZombieStunned;
import games.referee.zombicide.ZombicideRejection.NoActionsLeft;
import games.referee.zombicide.ZombicideRejection.NotAWeapon;
import games.referee.zombicide.ZombicideRejection.OutOfRange;
import games.referee.zombicide.ZombicideRejection.UnknownZombie;
import games.referee.zombicide.ZombicideRejection.WeaponInReserve;
import io.vavr.collection.List;
import org.jspecify.annotations.Nullable;

/** A survivor's attack, which always hits. */
final class Combat {
    private static final int NOBODY = -1;

    private Combat() {}

    static @Nullable Rejection check(Town town, ZombicideState state, int seat, Attack attack) {
        Survivor attacker = state.survivors[seat];
        if (attacker.actionsLeft() == 0) {
            return new NoActionsLeft(attacker.name());
        }
        int target = state.indexOfZombie(attack.zombie());
        if (target == -1) {
            return new UnknownZombie(attack.zombie(), List.of(state.zombies).map(Walker::id));
        }
        Rejection unarmed = attack.weapon().isEmpty()
                ? null
                : checkWeapon(attacker, attack.weapon().get());
        if (unarmed != null) {
            return unarmed;
        }
        int distance = town.distance(state.zones[seat], state.zombies[target].zone());
        return reaches(weaponOf(attacker, attack), distance) ? null : new OutOfRange(attacker.name(), attack.zombie());
    }

    private static @Nullable Rejection checkWeapon(Survivor attacker, String weapon) {
        Rejection missing = EquipmentChecks.checkCarried(attacker, weapon);
        if (missing != null) {
            return missing;
        }
        if (!attacker.inventory().get(weapon).isWeapon()) {
            return new NotAWeapon(weapon);
        }
        return attacker.inventory().inHand(weapon) ? null : new WeaponInReserve(attacker.name(), weapon);
    }

    /** Whether a weapon, or bare hands for null, can hit so many zones away. */
    static boolean reaches(@Nullable Item weapon, int distance) {
        return distance == 0 || (distance == 1 && weapon != null && weapon.rangedDamage() > 0);
    }

    private static @Nullable Item weaponOf(Survivor attacker, Attack attack) {
        return attack.weapon().isEmpty()
                ? null
                : attacker.inventory().get(attack.weapon().get());
    }

    static void resolve(Table table, int seat, int target, Attack attack) {
        Survivor attacker = table.survivors[seat];
        Item weapon = weaponOf(attacker, attack);
        Walker zombie = table.zombies[target];

        int taken = woundsTaken(table, zombie, damage(attacker, weapon, zombie.zone() == table.zones[seat]));
        table.accept(new ZombieHit(
                zombie.id(),
                attacker.name(),
                attack.weapon(),
                taken,
                zombie.wounds() + taken,
                attacker.actionsLeft() - 1));
        Walker struck = wound(table, attacker, zombie, taken, weapon != null && weapon.stuns());

        int splash = weapon == null ? 0 : weapon.splash();
        int bystander = splash == 0 ? NOBODY : oldestBeside(table.zombies, target);
        Walker splashed = bystander == NOBODY ? null : splash(table, attacker, table.zombies[bystander], splash);

        int kills = (struck == null ? 1 : 0) + (bystander != NOBODY && splashed == null ? 1 : 0);
        Walker[] left = new Walker[table.zombies.length - kills];
        int count = 0;
        for (int i = 0; i < table.zombies.length; i++) {
            Walker now = i == target ? struck : i == bystander ? splashed : table.zombies[i];
            if (now != null) {
                left[count++] = now;
            }
        }
        table.zombies = left;
        table.update(seat, attacker.earn(kills * attacker.config().xpPerKill(), /* actionsSpent= */ 1, table));
    }

    static int damage(Survivor attacker, @Nullable Item weapon, boolean isClose) {
        if (weapon == null) {
            return attacker.config().unarmedDamage() + attacker.bonus().damage();
        }
        return (isClose ? weapon.damage() : weapon.rangedDamage())
                + attacker.bonus().damage();
    }

    private static int oldestBeside(Walker[] zombies, int target) {
        for (int i = 0; i < zombies.length; i++) {
            if (i != target && zombies[i].zone() == zombies[target].zone()) {
                return i;
            }
        }
        return NOBODY;
    }

    private static @Nullable Walker splash(Table table, Survivor attacker, Walker zombie, int damage) {
        int taken = woundsTaken(table, zombie, damage);
        table.accept(new ZombieSplashed(zombie.id(), attacker.name(), taken, zombie.wounds() + taken));
        return wound(table, attacker, zombie, taken, /* stuns= */ false);
    }

    private static int woundsTaken(Table table, Walker zombie, int damage) {
        return Math.min(damage, table.rules.config().zombieWoundLimit() - zombie.wounds());
    }

    /** The zombie afterwards, or null if it is killed. */
    private static @Nullable Walker wound(Table table, Survivor attacker, Walker zombie, int taken, boolean stuns) {
        int wounds = zombie.wounds() + taken;
        if (wounds == table.rules.config().zombieWoundLimit()) {
            table.accept(new ZombieKilled(zombie.id(), attacker.name()));
            return null;
        }
        if (stuns && !zombie.stunned()) {
            table.accept(new ZombieStunned(zombie.id()));
        }
        return new Walker(zombie.id(), zombie.zone(), wounds, zombie.stunned() || stuns);
    }
}
