package games.referee.zombicide.play;

import games.referee.core.Rejection;
import games.referee.zombicide.Item;
import games.referee.zombicide.ZombicideAction.Attack;
import games.referee.zombicide.ZombicideEvent.*;
import games.referee.zombicide.ZombicideRejection.*;
import games.referee.zombicide.config.Town;
import org.jspecify.annotations.Nullable;

/** A survivor's attack, which always hits. */
public final class Combat {
    private Combat() {}

    static @Nullable Rejection check(Town town, World world, int seat, Attack attack) {
        SurvivorState attacker = world.survivors().get(seat);
        if (attacker.actionsLeft() == 0) {
            return new NoActionsLeft(attacker.name());
        }
        int target = world.indexOfZombie(attack.zombie());
        if (target == -1) {
            return new UnknownZombie(attack.zombie(), world.zombies().map(ZombieState::id));
        }
        Rejection unarmed = attack.weapon().map(id -> checkWeapon(attacker, id)).getOrNull();
        if (unarmed != null) {
            return unarmed;
        }
        int distance = town.distance(
                world.zones().get(seat), world.zombies().get(target).zone());
        return reaches(weaponOf(attacker, attack), distance) ? null : new OutOfRange(attacker.name(), attack.zombie());
    }

    private static @Nullable Rejection checkWeapon(SurvivorState attacker, String weapon) {
        Rejection missing = Equipment.checkCarried(attacker, weapon);
        if (missing != null) {
            return missing;
        }
        if (!isWeapon(attacker.inventory().get(weapon))) {
            return new NotAWeapon(weapon);
        }
        return attacker.inventory().inHand(weapon) ? null : new WeaponInReserve(attacker.name(), weapon);
    }

    public static boolean isWeapon(Item item) {
        return item.damage() > 0;
    }

    /** Whether a weapon, or bare hands for null, can hit so many zones away. */
    public static boolean reaches(@Nullable Item weapon, int distance) {
        return distance == 0 || (distance == 1 && weapon != null && weapon.rangedDamage() > 0);
    }

    private static @Nullable Item weaponOf(SurvivorState attacker, Attack attack) {
        return attack.weapon().map(attacker.inventory()::get).getOrNull();
    }

    static void resolve(Draft draft, int seat, int target, Attack attack) {
        SurvivorState attacker = draft.survivors.get(seat);
        Item weapon = weaponOf(attacker, attack);
        ZombieState zombie = draft.zombies.get(target);

        int taken = woundsTaken(draft, zombie, damage(attacker, weapon, zombie.zone() == draft.zones.get(seat)));
        draft.accept(new ZombieHit(
                zombie.id(),
                attacker.name(),
                attack.weapon(),
                taken,
                zombie.wounds() + taken,
                attacker.actionsLeft() - 1));
        int splash = weapon == null ? 0 : weapon.splash();
        int beside = draft.zombies.indexWhere(other -> other.zone() == zombie.zone() && !other.equals(zombie));
        ZombieState bystander = splash == 0 || beside == -1 ? null : draft.zombies.get(beside);
        int before = draft.zombies.size();
        wound(draft, attacker, zombie, taken, weapon != null && weapon.stuns());
        if (bystander != null) {
            int caught = woundsTaken(draft, bystander, splash);
            draft.accept(new ZombieSplashed(bystander.id(), attacker.name(), caught, bystander.wounds() + caught));
            wound(draft, attacker, bystander, caught, /* stuns= */ false);
        }
        int xp = (before - draft.zombies.size()) * attacker.config().xpPerKill();
        Progress progress = attacker.progress().gain(xp, draft);
        draft.update(seat, attacker.withActions(attacker.actionsLeft() - 1).withProgress(progress));
    }

    public static int damage(SurvivorState attacker, @Nullable Item weapon, boolean isClose) {
        int base =
                weapon == null ? attacker.config().unarmedDamage() : isClose ? weapon.damage() : weapon.rangedDamage();
        return base + attacker.bonus().damage();
    }

    private static int woundsTaken(Draft draft, ZombieState zombie, int damage) {
        return Math.min(damage, draft.rules.config().zombieWoundLimit() - zombie.wounds());
    }

    private static void wound(Draft draft, SurvivorState attacker, ZombieState zombie, int taken, boolean stuns) {
        int index = draft.zombies.indexOf(zombie);
        int wounds = zombie.wounds() + taken;
        if (wounds == draft.rules.config().zombieWoundLimit()) {
            draft.accept(new ZombieKilled(zombie.id(), attacker.name()));
            draft.zombies = draft.zombies.removeAt(index);
            return;
        }
        if (stuns && !zombie.stunned()) {
            draft.accept(new ZombieStunned(zombie.id()));
        }
        draft.zombies = draft.zombies.update(
                index, new ZombieState(zombie.id(), zombie.zone(), wounds, zombie.stunned() || stuns));
    }
}
