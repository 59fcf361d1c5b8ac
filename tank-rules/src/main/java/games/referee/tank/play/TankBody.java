package games.referee.tank.play;

import games.referee.core.grid.Direction;

/** What a player's tank and an enemy's have in common. */
public abstract class TankBody extends Body {
    public int hp;
    public int reloadTicks;
    public int slideTicks;

    TankBody(int id, int x, int y, Direction facing) {
        super(id, x, y, facing);
    }

    TankBody(TankBody original) {
        super(original.id, original.x, original.y, original.facing);
        hp = original.hp;
        reloadTicks = original.reloadTicks;
        slideTicks = original.slideTicks;
    }

    @Override
    public final boolean isAlive() {
        return hp > 0;
    }
}
