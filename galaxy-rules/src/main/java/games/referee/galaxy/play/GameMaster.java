package games.referee.galaxy.play;

import games.referee.core.Rejection;
import games.referee.core.Step;
import games.referee.galaxy.Cargo;
import games.referee.galaxy.GalaxyAction;
import games.referee.galaxy.GalaxyConfig;
import games.referee.galaxy.GalaxyEvent;
import games.referee.galaxy.GalaxyRejection;
import games.referee.galaxy.Stat;
import games.referee.galaxy.Target;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** The host actions. None draws fire, and each stops at the caps. */
public record GameMaster(GalaxyConfig config, Fight fight) {
    /** One of each kind that would be accepted. */
    public Seq<GalaxyAction> examples(World world) {
        return List.<GalaxyAction>of(new GalaxyAction.Heal(10), new GalaxyAction.End(true), new GalaxyAction.End(false))
                .appendAll(List.of(Target.values()).map(target -> new GalaxyAction.Damage(target, 10)))
                .appendAll(List.of(Cargo.values()).map(GalaxyAction.Give::new))
                .appendAll(List.of(Cargo.values()).map(GalaxyAction.Take::new))
                .appendAll(List.of(Stat.values()).map(stat -> new GalaxyAction.SetStat(stat, cap(stat))))
                .filter(action -> check(world, action).isEmpty());
    }

    public Option<Rejection> check(World world, GalaxyAction action) {
        if (world.isOver()) {
            return Option.some(new GalaxyRejection.GameOver());
        } else if (action instanceof GalaxyAction.Damage damage) {
            return checkAmount(damage.amount())
                    .orElse(() -> damage.target() == Target.ENEMY ? fight.checkAttack(world) : Option.none());
        } else if (action instanceof GalaxyAction.Heal heal) {
            return checkAmount(heal.amount());
        } else if (action instanceof GalaxyAction.Give && world.hold().size() == config.holdSlots()) {
            return Option.some(new GalaxyRejection.HoldFull());
        } else if (action instanceof GalaxyAction.Take take && !world.hold().contains(take.cargo())) {
            return Option.some(new GalaxyRejection.NotInHold(take.cargo()));
        }
        return Option.none();
    }

    private static Option<Rejection> checkAmount(int amount) {
        return amount < 0 ? Option.some(new GalaxyRejection.BadAmount(amount)) : Option.none();
    }

    public World resolve(World world, GalaxyAction action, Step<GalaxyEvent> step) {
        if (action instanceof GalaxyAction.Damage damage) {
            return damage(world, damage.target(), damage.amount(), step);
        } else if (action instanceof GalaxyAction.Heal heal) {
            int healed = Math.min(heal.amount(), config.maxHealth() - world.health());
            step.emit(new GalaxyEvent.Healed(healed, world.health() + healed));
            return world.withShip(world.hull(), world.health() + healed);
        } else if (action instanceof GalaxyAction.Give give) {
            step.emit(new GalaxyEvent.CargoGiven(give.cargo()));
            return world.withShip(world.hull().withHold(world.hold().append(give.cargo())), world.health());
        } else if (action instanceof GalaxyAction.Take take) {
            step.emit(new GalaxyEvent.CargoTaken(take.cargo()));
            return world.without(take.cargo());
        } else if (action instanceof GalaxyAction.SetStat set) {
            int value = Math.max(1, Math.min(set.value(), cap(set.stat())));
            step.emit(new GalaxyEvent.StatSet(set.stat(), value));
            return world.withShip(world.hull().with(set.stat(), value), world.health());
        }
        boolean won = ((GalaxyAction.End) action).won();
        step.emit(won ? new GalaxyEvent.GameWon() : new GalaxyEvent.GameLost());
        return world.declared(won);
    }

    private World damage(World world, Target target, int amount, Step<GalaxyEvent> step) {
        int left = Math.max(0, (target == Target.SHIP ? world.health() : world.enemyHealth()) - amount);
        step.emit(new GalaxyEvent.Damaged(target, amount, left));
        if (target == Target.SHIP) {
            World hit = world.withHealths(left, world.enemyHealth());
            return left == 0 ? fight.destroyShip(hit, step) : hit;
        }
        World hit = world.withHealths(world.health(), left);
        return left == 0 ? Fight.destroyEnemy(hit, step) : hit;
    }

    private int cap(Stat stat) {
        return stat == Stat.LUCK ? config.luckDie() : config.maxStat();
    }
}
