package games.referee.tank;

/** An enemy, inside the rules. {@link EnemyTank} is its public form. */
final class Enemy extends Body {
    final String kindName;
    final EnemyKind kind;
    int hp;
    int reloadTicks;

    Enemy(EnemyTank tank, TankConfig config) {
        super(tank.id(), tank.x(), tank.y(), tank.facing());
        kindName = tank.kind();
        kind = config.enemyKinds().get(kindName).get();
        hp = tank.hp();
        reloadTicks = tank.reloadTicks();
    }

    Enemy(Enemy original) {
        super(original.id, original.x, original.y, original.facing);
        kindName = original.kindName;
        kind = original.kind;
        hp = original.hp;
        reloadTicks = original.reloadTicks;
    }

    @Override
    int speed() {
        return kind.speed();
    }

    @Override
    boolean isAlive() {
        return hp > 0;
    }

    EnemyTank toValue() {
        return EnemyTank.builder()
                .id(id)
                .kind(kindName)
                .x(x)
                .y(y)
                .facing(facing)
                .hp(hp)
                .reloadTicks(reloadTicks)
                .build();
    }
}
