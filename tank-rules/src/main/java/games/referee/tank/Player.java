package games.referee.tank;

import games.referee.core.grid.Direction;
import games.referee.core.grid.Position;

/** A player and their tank, inside the rules. {@link PlayerTank} is its public form. */
final class Player extends Body {
    private final int speed;
    Position spawn;
    int lives;
    int hp;
    int reloadTicks;
    int shieldTicks;
    int respawnTicks;
    boolean star;

    /** Whether a shield covers the tick that is being played. The timer already counts only the ticks after it. */
    boolean shielded;

    /** A player who is not on the field yet. */
    Player(int id, PlayerConfig config) {
        super(id, 0, 0, Direction.UP);
        speed = config.speed();
        spawn = new Position(0, 0);
        lives = config.lives();
    }

    Player(PlayerTank tank, PlayerConfig config) {
        super(tank.id(), tank.x(), tank.y(), tank.facing());
        speed = config.speed();
        spawn = tank.spawn();
        lives = tank.lives();
        hp = tank.hp();
        reloadTicks = tank.reloadTicks();
        shieldTicks = tank.shieldTicks();
        respawnTicks = tank.respawnTicks();
        star = tank.star();
    }

    Player(Player original) {
        super(original.id, original.x, original.y, original.facing);
        speed = original.speed;
        spawn = original.spawn;
        lives = original.lives;
        hp = original.hp;
        reloadTicks = original.reloadTicks;
        shieldTicks = original.shieldTicks;
        respawnTicks = original.respawnTicks;
        star = original.star;
    }

    @Override
    int speed() {
        return speed;
    }

    @Override
    boolean isAlive() {
        return hp > 0;
    }

    PlayerTank toValue() {
        return PlayerTank.builder()
                .id(id)
                .x(x)
                .y(y)
                .facing(facing)
                .lives(lives)
                .hp(hp)
                .reloadTicks(reloadTicks)
                .shieldTicks(shieldTicks)
                .star(star)
                .respawnTicks(respawnTicks)
                .spawn(spawn)
                .build();
    }
}
