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
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A survivor's attack, which always hits. */
final class Combat {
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
        int zombiesBefore = table.zombies.length;
        int actionsLeft = attacker.actionsLeft() - 1;

        int taken = woundsTaken(table, zombie, damage(attacker, weapon, zombie.zone() == table.zones[seat]));
        table.accept(new ZombieHit(
                zombie.id(), attacker.name(), attack.weapon(), taken, zombie.wounds() + taken, actionsLeft));
        wound(table, attacker, target, taken, weapon != null && weapon.stuns());
        if (weapon != null && weapon.splash() > 0) {
            splash(table, attacker, zombie, weapon.splash());
        }

        int xp = (zombiesBefore - table.zombies.length) * table.rules.config().xpPerKill();
        table.update(
                seat,
                attacker.withActions(actionsLeft).withTree(attacker.skillTree().gain(xp, table)));
    }

    static int damage(Survivor attacker, @Nullable Item weapon, boolean isClose) {
        if (weapon == null) {
            return attacker.config().unarmedDamage() + attacker.bonus().damage();
        }
        return (isClose ? weapon.damage() : weapon.rangedDamage())
                + attacker.bonus().damage();
    }

    private static void splash(Table table, Survivor attacker, Walker target, int damage) {
        for (int i = 0; i < table.zombies.length; i++) {
            Walker other = table.zombies[i];
            if (other.zone() == target.zone() && !other.id().equals(target.id())) {
                int taken = woundsTaken(table, other, damage);
                table.accept(new ZombieSplashed(other.id(), attacker.name(), taken, other.wounds() + taken));
                wound(table, attacker, i, taken, /* stuns= */ false);
                return;
            }
        }
    }

    private static int woundsTaken(Table table, Walker zombie, int damage) {
        return Math.min(damage, table.rules.config().zombieWoundLimit() - zombie.wounds());
    }

    private static void wound(Table table, Survivor attacker, int index, int taken, boolean stuns) {
        Walker[] before = table.zombies;
        Walker zombie = before[index];
        int wounds = zombie.wounds() + taken;
        if (wounds == table.rules.config().zombieWoundLimit()) {
            table.accept(new ZombieKilled(zombie.id(), attacker.name()));
            table.zombies = Arrays.copyOf(before, before.length - 1);
            System.arraycopy(before, index + 1, table.zombies, index, table.zombies.length - index);
            return;
        }
        if (stuns && !zombie.stunned()) {
            table.accept(new ZombieStunned(zombie.id()));
        }
        table.zombies = before.clone();
        table.zombies[index] = new Walker(zombie.id(), zombie.zone(), wounds, zombie.stunned() || stuns);
    }
}
