package games.referee.tank.play;

import games.referee.tank.EnemyKind;
import games.referee.tank.EnemyTank;
import games.referee.tank.TankConfig;

/** An enemy, inside the rules. {@link EnemyTank} is its public form. */
public final class EnemyState extends TankBody {
    public final String kindName;
    public final EnemyKind kind;

    public EnemyState(EnemyTank tank, TankConfig config) {
        super(tank.id(), tank.x(), tank.y(), tank.facing());
        kindName = tank.kind();
        kind = config.enemyKinds().get(kindName).get();
        hp = tank.hp();
        reloadTicks = tank.reloadTicks();
        slideTicks = tank.slideTicks();
    }

    public EnemyState(EnemyState original) {
        super(original);
        kindName = original.kindName;
        kind = original.kind;
    }

    @Override
    public int speed() {
        return kind.speed();
    }

    public EnemyTank toTank() {
        return EnemyTank.builder()
                .id(id)
                .kind(kindName)
                .x(x)
                .y(y)
                .facing(facing)
                .hp(hp)
                .reloadTicks(reloadTicks)
                .slideTicks(slideTicks)
                .build();
    }
}
