package games.referee.tank;

import games.referee.core.Rng;
import games.referee.core.Status;
import games.referee.core.Transition;
import games.referee.core.grid.Direction;
import games.referee.core.grid.Position;
import games.referee.tank.levels.Grid;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import java.util.function.UnaryOperator;

/**
 * A position under test, which plays on as a test tells it to. Unless a test says otherwise no enemy turns by chance or
 * leaves a power-up, and every die shows 1.
 *
 * <p>Each arena has a {@code turret}, an enemy that stays put and takes 1,000,000 ticks to reload, shut in below the field, so
 * that the level never ends by accident. A {@code target} is the same with 1 HP.
 */
final class Arena {
    static final int NEVER = 1_000_000;
    static final TankInput UP = TankInput.drive(Direction.UP);
    static final TankInput DOWN = TankInput.drive(Direction.DOWN);
    static final TankInput LEFT = TankInput.drive(Direction.LEFT);
    static final TankInput RIGHT = TankInput.drive(Direction.RIGHT);
    static final TankConfig CALM = TankConfig.builder()
            .enemyTurnOneIn(0)
            .powerUps(PowerUpConfig.builder().dropOneIn(0).build())
            .build()
            .withEnemyKind(
                    "turret",
                    EnemyKind.builder()
                            .speed(0)
                            .hp(1_000)
                            .reloadTicks(NEVER)
                            .weight(0)
                            .build())
            .withEnemyKind(
                    "target",
                    EnemyKind.builder().speed(0).reloadTicks(NEVER).weight(0).build());

    private static final int KEEPER = 99;

    private TankConfig config = CALM;
    private TankSnapshot now;
    private Rng rng = Rng.lowest();
    private int nextId = 3;

    /** The player stands on the {@code %}, facing up, with no shield. */
    Arena(String... rows) {
        int width = rows[0].length();
        Seq<String> grid = Vector.of(rows).append("X".repeat(width)).append(".".repeat(width));
        Seq<PlayerTank> players = Vector.ofAll(new Grid(grid).cellsOf('%'))
                .zipWithIndex((cell, index) -> PlayerTank.builder()
                        .id(index + 1)
                        .x(cell.x() * 100 + 50)
                        .y(cell.y() * 100 + 50)
                        .lives(3)
                        .spawn(cell)
                        .build());
        config = config.toBuilder().players(players.size()).build();
        EnemyTank keeper = EnemyTank.builder()
                .id(KEEPER)
                .kind("turret")
                .x(50)
                .y(grid.size() * 100 - 50)
                .hp(1_000)
                .reloadTicks(NEVER)
                .build();
        now = TankSnapshot.builder()
                .grid(grid)
                .players(players)
                .enemies(Vector.of(keeper))
                .nextId(100)
                .build();
    }

    Arena config(UnaryOperator<TankConfig.Builder> change) {
        config = change.apply(config.toBuilder()).build();
        return this;
    }

    Arena rng(Rng next) {
        rng = next;
        return this;
    }

    Arena set(UnaryOperator<TankSnapshot.Builder> change) {
        now = change.apply(now.toBuilder()).build();
        return this;
    }

    Arena player(int id, UnaryOperator<PlayerTank.Builder> change) {
        return set(b -> b.players(now.players()
                .update(id - 1, player -> change.apply(player.toBuilder()).build())));
    }

    Arena playerAt(int x, int y, Direction facing) {
        return player(1, b -> b.x(x).y(y).facing(facing));
    }

    /** Adds a fresh enemy. Things added take the ids from 3, and things made in play those from 100. */
    Arena enemy(String kind, int x, int y, Direction facing) {
        EnemyKind numbers = config.enemyKinds().get(kind).get();
        EnemyTank tank = EnemyTank.builder()
                .id(nextId++)
                .kind(kind)
                .x(x)
                .y(y)
                .facing(facing)
                .hp(numbers.hp())
                .reloadTicks(numbers.reloadTicks())
                .build();
        return set(b -> b.enemies(now.enemies().append(tank).sortBy(EnemyTank::id)));
    }

    Arena target(int x, int y) {
        return enemy("target", x, y, Direction.DOWN);
    }

    Arena withoutKeeper() {
        return set(b -> b.enemies(now.enemies().filter(enemy -> enemy.id() != KEEPER)));
    }

    Arena ownShell(int x, int y, Direction facing, int speed) {
        return shell(1, x, y, facing, speed);
    }

    Arena hostileShell(int x, int y, Direction facing, int speed) {
        return shell(KEEPER, x, y, facing, speed);
    }

    Arena shell(int owner, int x, int y, Direction facing, int speed) {
        Shell shell = Shell.builder()
                .id(nextId++)
                .owner(owner)
                .x(x)
                .y(y)
                .facing(facing)
                .speed(speed)
                .build();
        return set(b -> b.shells(now.shells().append(shell).sortBy(Shell::id)));
    }

    Arena powerUp(PowerUpKind kind, int x, int y) {
        PowerUp item = PowerUp.builder()
                .id(nextId++)
                .kind(kind)
                .x(x)
                .y(y)
                .ticksLeft(600)
                .build();
        return set(b -> b.powerUps(now.powerUps().append(item)));
    }

    /** Takes the action so many times, and gives all the events. The state that it ends in must be valid. */
    Seq<TankEvent> play(int times, TankAction action) {
        TankRules rules = rules();
        TankState state = rules.restore(now);
        List<TankEvent> events = List.empty();
        for (int i = 0; i < times; i++) {
            Transition<TankState, TankEvent> next =
                    rules.apply(state, action, rng).get();
            state = next.state();
            rng = next.rng();
            events = events.appendAll(next.events());
        }
        rules.validate(state);
        now = rules.snapshot(state);
        return events;
    }

    Seq<TankEvent> tick(int times, TankInput input) {
        return play(times, new TankAction.Tick(input));
    }

    Seq<TankEvent> tick(TankInput input) {
        return tick(1, input);
    }

    Seq<TankEvent> idle(int times) {
        return tick(times, TankInput.IDLE);
    }

    /** Takes the action that is written so. */
    Seq<TankEvent> play(String command) {
        return play(1, TankNotation.INSTANCE.parse(command).get());
    }

    TankView view() {
        return rules().view(state());
    }

    Status status() {
        return rules().status(state());
    }

    TankRules rules() {
        return TankRules.of(config);
    }

    TankState state() {
        return rules().restore(now);
    }

    TankSnapshot now() {
        return now;
    }

    Rng rng() {
        return rng;
    }

    PlayerTank player() {
        return now.players().head();
    }

    Position place() {
        return new Position(player().x(), player().y());
    }

    EnemyTank enemy() {
        return now.enemies().head();
    }
}
