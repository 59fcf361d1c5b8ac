package games.referee.zombicide.play;

import games.referee.core.Rejection;
import games.referee.core.Status;
import games.referee.zombicide.ZombicideAction;
import games.referee.zombicide.ZombicideAction.*;
import games.referee.zombicide.ZombicideAction.Award;
import games.referee.zombicide.ZombicideAction.Damage;
import games.referee.zombicide.ZombicideAction.End;
import games.referee.zombicide.ZombicideAction.Give;
import games.referee.zombicide.ZombicideAction.Grant;
import games.referee.zombicide.ZombicideAction.Heal;
import games.referee.zombicide.ZombicideAction.Join;
import games.referee.zombicide.ZombicideAction.Remove;
import games.referee.zombicide.ZombicideAction.Spawn;
import games.referee.zombicide.ZombicideAction.Spend;
import games.referee.zombicide.ZombicideAction.Wound;
import games.referee.zombicide.ZombicideConfig;
import games.referee.zombicide.ZombicideEvent.GameEnded;
import games.referee.zombicide.ZombicideEvent.SurvivorJoined;
import games.referee.zombicide.ZombicideEvent.ZombieDamaged;
import games.referee.zombicide.ZombicideEvent.ZombieRemoved;
import games.referee.zombicide.ZombicideRejection.AmountOutOfRange;
import games.referee.zombicide.ZombicideRejection.DuplicateName;
import games.referee.zombicide.ZombicideRejection.SurvivorDead;
import games.referee.zombicide.ZombicideRejection.TooManySurvivors;
import games.referee.zombicide.ZombicideRejection.TooManyZombies;
import games.referee.zombicide.ZombicideRejection.UnknownKind;
import games.referee.zombicide.ZombicideRejection.UnknownZone;
import games.referee.zombicide.config.Names;
import games.referee.zombicide.config.Town;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import org.jspecify.annotations.Nullable;

/** The game master's moves. Those that touch just one survivor are carried out by {@link SurvivorRules}. */
public final class HostActions {
    private HostActions() {}

    static @Nullable Rejection check(Rulebook rules, World world, ZombicideAction action) {
        if (action instanceof Join join) {
            return checkJoin(rules.config(), world, join.name());
        } else if (action instanceof Spawn spawn) {
            return checkSpawn(rules, world, spawn);
        } else if (action instanceof Remove remove) {
            return checkZombie(world, remove.zombie());
        }
        return action instanceof Damage damage ? checkDamage(world, damage) : null;
    }

    private static @Nullable Rejection checkSpawn(Rulebook rules, World world, Spawn spawn) {
        if (!rules.kinds().containsKey(spawn.kind())) {
            return new UnknownKind(spawn.kind(), rules.kinds().keySet().toList());
        } else if (rules.town().indexOf(spawn.zone()) == -1) {
            return new UnknownZone(spawn.zone(), rules.town().ids());
        } else if (world.zombiesArrived() == Integer.MAX_VALUE) {
            return new TooManyZombies(Integer.MAX_VALUE);
        }
        int most = rules.config().maxZombies();
        return world.zombies().size() < most ? null : new TooManyZombies(most);
    }

    private static @Nullable Rejection checkZombie(World world, String id) {
        return world.indexOfZombie(id) == -1 ? world.noZombie(id) : null;
    }

    private static @Nullable Rejection checkDamage(World world, Damage damage) {
        if (damage.amount() < 1) {
            return new AmountOutOfRange(1, Integer.MAX_VALUE);
        }
        for (String name : damage.by()) {
            int seat = world.seatOf(name);
            if (seat == -1) {
                return world.noSurvivor(name);
            } else if (!world.survivors().get(seat).isAlive()) {
                return new SurvivorDead(world.survivors().get(seat).name());
            }
        }
        return checkZombie(world, damage.zombie());
    }

    private static @Nullable Rejection checkJoin(ZombicideConfig config, World world, String name) {
        Rejection bad = Names.check(name);
        if (bad != null) {
            return bad;
        }
        int namesake = world.seatOfNamesake(name, config.lookalikeNames());
        if (namesake != -1) {
            return new DuplicateName(world.survivors().get(namesake).name());
        }
        return world.survivors().size() < config.maxSurvivors() ? null : new TooManySurvivors(config.maxSurvivors());
    }

    static void resolve(Draft draft, World world, ZombicideAction action) {
        if (action instanceof Join join) {
            join(draft, join.name());
        } else if (action instanceof Spawn spawn) {
            EnemyTurn.enter(
                    draft,
                    spawn.kind(),
                    draft.rules.kinds().get(spawn.kind()).get(),
                    draft.rules.town().indexOf(spawn.zone()));
        } else if (action instanceof Remove remove) {
            draft.zombies = draft.zombies.removeAt(world.indexOfZombie(remove.zombie()));
            draft.accept(new ZombieRemoved(remove.zombie()));
        } else if (action instanceof Damage damage) {
            damage(
                    draft,
                    draft.zombies.get(world.indexOfZombie(damage.zombie())),
                    damage.amount(),
                    damage.by().map(world::seatOf));
        } else if (action instanceof End end) {
            draft.status = end.won() ? Status.WON : Status.LOST;
            draft.accept(new GameEnded(end.won()));
        }
    }

    private static void damage(Draft draft, ZombieState zombie, int amount, Option<Integer> by) {
        int taken = Math.min(amount, zombie.woundsToKill());
        draft.accept(new ZombieDamaged(zombie.id(), taken, zombie.wounds() + taken));
        int xp = Combat.wound(draft, by.map(draft.survivors::get).getOrNull(), zombie, taken, /* stuns= */ false);
        for (int seat : by) {
            SurvivorState killer = draft.survivors.get(seat);
            draft.update(seat, killer.withProgress(killer.progress().gain(xp, draft)));
        }
    }

    static void join(Draft draft, String name) {
        SurvivorState survivor = SurvivorState.start(name, draft.rules.config());
        draft.survivors = draft.survivors.append(survivor);
        draft.zones = draft.zones.append(Town.ENTRANCE);
        draft.accept(new SurvivorJoined(survivor.name(), draft.rules.town().id(Town.ENTRANCE)));
    }

    /** A sample of each, for a console to complete from. */
    public static Seq<ZombicideAction> examples(Rulebook rules, World world) {
        Seq<ZombicideAction> joins = List.of("Ana", "Bo", "Cy", "Di")
                .filter(name -> world.seatOf(name) == -1)
                .take(1)
                .map(Join::new);
        return world.survivors()
                .filter(SurvivorState::isAlive)
                .flatMap(survivor -> on(survivor.name(), rules.config()))
                .appendAll(joins)
                .appendAll(rules.kinds()
                        .keySet()
                        .toList()
                        .flatMap(kind -> rules.town()
                                .spawns()
                                .map(zone -> new Spawn(kind, rules.town().id(zone)))))
                .appendAll(world.zombies()
                        .flatMap(zombie ->
                                List.<ZombicideAction>of(new Damage(zombie.id(), 1), new Remove(zombie.id()))))
                .appendAll(List.of(new End(true), new End(false)))
                .filter(action -> PlayerTurn.check(rules, world, action) == null);
    }

    private static Seq<ZombicideAction> on(String name, ZombicideConfig config) {
        return List.<ZombicideAction>of(new Wound(name, 1), new Heal(name, 1), new Award(name, 1), new Spend(name))
                .appendAll(config.items().map(item -> new Give(name, item.id())))
                .appendAll(config.skills().map(skill -> new Grant(name, skill.id())));
    }
}
