package games.referee.zombicide.play;

import games.referee.core.Rejection;
import games.referee.zombicide.Item;
import games.referee.zombicide.ZombicideAction.Attack;
import games.referee.zombicide.ZombicideEvent.*;
import games.referee.zombicide.ZombicideEvent.ZombieFell;
import games.referee.zombicide.ZombicideEvent.ZombieHit;
import games.referee.zombicide.ZombicideEvent.ZombieKilled;
import games.referee.zombicide.ZombicideEvent.ZombieSplashed;
import games.referee.zombicide.ZombicideEvent.ZombieStunned;
import games.referee.zombicide.ZombicideRejection.*;
import games.referee.zombicide.ZombicideRejection.NoActionsLeft;
import games.referee.zombicide.ZombicideRejection.NotAWeapon;
import games.referee.zombicide.ZombicideRejection.OutOfRange;
import games.referee.zombicide.ZombicideRejection.WeaponInReserve;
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
            return world.noZombie(attack.zombie());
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

        int taken = Math.min(zombie.woundsToKill(), damage(attacker, weapon, zombie.zone() == draft.zones.get(seat)));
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
        int xp = wound(draft, attacker, zombie, taken, weapon != null && weapon.stuns());
        if (bystander != null) {
            int caught = Math.min(bystander.woundsToKill(), splash);
            draft.accept(new ZombieSplashed(bystander.id(), attacker.name(), caught, bystander.wounds() + caught));
            xp += wound(draft, attacker, bystander, caught, /* stuns= */ false);
        }

        Progress progress = attacker.progress().gain(xp, draft);
        draft.update(seat, attacker.withActions(attacker.actionsLeft() - 1).withProgress(progress));
        Effects.afterAttack(draft, seat, weapon, zombie);
    }

    public static int damage(SurvivorState attacker, @Nullable Item weapon, boolean isClose) {
        int base =
                weapon == null ? attacker.config().unarmedDamage() : isClose ? weapon.damage() : weapon.rangedDamage();
        return base + attacker.bonus().damage();
    }

    /** Gives wounds that the zombie can take, and answers with the XP that they earn. */
    static int wound(Draft draft, @Nullable SurvivorState attacker, ZombieState zombie, int taken, boolean stuns) {
        int index = draft.zombies.indexOf(zombie);
        if (taken == zombie.woundsToKill()) {
            if (attacker != null) {
                draft.accept(new ZombieKilled(zombie.id(), attacker.name()));
            }
            // Hosts that know only walkers count on a kill being one event.
            if (attacker == null || !zombie.isWalker()) {
                draft.accept(new ZombieFell(
                        zombie.id(), zombie.kindName(), draft.rules.town().id(zombie.zone())));
            }
            draft.zombies = draft.zombies.removeAt(index);
            return zombie.kind().xp();
        }
        if (stuns && !zombie.stunned()) {
            draft.accept(new ZombieStunned(zombie.id()));
        }
        draft.zombies =
                draft.zombies.update(index, zombie.withHarm(zombie.wounds() + taken, zombie.stunned() || stuns));
        return 0;
    }
}
