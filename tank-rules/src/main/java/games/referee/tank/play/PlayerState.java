package games.referee.tank.play;

import games.referee.core.grid.Direction;
import games.referee.core.grid.Position;
import games.referee.tank.PlayerConfig;
import games.referee.tank.PlayerTank;

/** A player and their tank, inside the rules. {@link PlayerTank} is its public form. */
public final class PlayerState extends TankBody {
    private final int speed;
    public Position spawn;
    public int lives;
    public int shieldTicks;
    public int respawnTicks;
    public boolean star;

    /** Whether a shield covers the tick that is being played. The timer already counts only the ticks after it. */
    boolean shielded;

    /** Whether a base of this player's fell in the tick that is being played. */
    boolean lostBase;

    /** A player who is not on the field yet. */
    public PlayerState(int id, PlayerConfig config) {
        super(id, 0, 0, Direction.UP);
        speed = config.speed();
        spawn = new Position(0, 0);
        lives = config.lives();
    }

    public PlayerState(PlayerTank tank, PlayerConfig config) {
        super(tank.id(), tank.x(), tank.y(), tank.facing());
        speed = config.speed();
        spawn = tank.spawn();
        lives = tank.lives();
        hp = tank.hp();
        reloadTicks = tank.reloadTicks();
        slideTicks = tank.slideTicks();
        shieldTicks = tank.shieldTicks();
        respawnTicks = tank.respawnTicks();
        star = tank.star();
    }

    public PlayerState(PlayerState original) {
        super(original);
        speed = original.speed;
        spawn = original.spawn;
        lives = original.lives;
        shieldTicks = original.shieldTicks;
        respawnTicks = original.respawnTicks;
        star = original.star;
    }

    @Override
    public int speed() {
        return speed;
    }

    public PlayerTank toTank() {
        return PlayerTank.builder()
                .id(id)
                .x(x)
                .y(y)
                .facing(facing)
                .lives(lives)
                .hp(hp)
                .reloadTicks(reloadTicks)
                .slideTicks(slideTicks)
                .shieldTicks(shieldTicks)
                .star(star)
                .respawnTicks(respawnTicks)
                .spawn(spawn)
                .build();
    }
}
