package games.referee.tank.play;

import games.referee.tank.EnemyKind;
import games.referee.tank.EnemyTank;
import games.referee.tank.TankConfig;

/** An enemy, inside the rules. {@link EnemyTank} is its public form. */
public final class EnemyState extends Body {
    public final String kindName;
    public final EnemyKind kind;
    public int hp;
    public int reloadTicks;

    public EnemyState(EnemyTank tank, TankConfig config) {
        super(tank.id(), tank.x(), tank.y(), tank.facing());
        kindName = tank.kind();
        kind = config.enemyKinds().get(kindName).get();
        hp = tank.hp();
        reloadTicks = tank.reloadTicks();
    }

    public EnemyState(EnemyState original) {
        super(original.id, original.x, original.y, original.facing);
        kindName = original.kindName;
        kind = original.kind;
        hp = original.hp;
        reloadTicks = original.reloadTicks;
    }

    @Override
    public int speed() {
        return kind.speed();
    }

    @Override
    public boolean isAlive() {
        return hp > 0;
    }
}
