package games.referee.tank.play;

import games.referee.core.Rejection;
import games.referee.core.grid.Position;
import games.referee.tank.TankAction;
import games.referee.tank.TankConfig;
import games.referee.tank.TankRejection;
import games.referee.tank.config.Limits;
import games.referee.tank.levels.Grid;
import io.vavr.collection.Seq;
import io.vavr.collection.SortedMap;
import io.vavr.collection.Vector;
import io.vavr.control.Option;

/** Why a host action cannot be taken. What passes here keeps every invariant of a state. */
public final class HostCheck {
    private final World world;
    private final Rulebook rulebook;
    private final TankConfig config;
    private final Terrain terrain;

    private HostCheck(World world, Rulebook rulebook) {
        this.world = world;
        this.rulebook = rulebook;
        this.config = rulebook.config();
        this.terrain = world.terrain();
    }

    public static Option<Rejection> check(World world, Rulebook rulebook, TankAction action) {
        HostCheck check = new HostCheck(world, rulebook);
        if (world.status().isOver()) {
            return Option.some(new TankRejection.GameOver());
        } else if (action instanceof TankAction.Spawn spawn) {
            return check.spawn(spawn.kind(), new Position(spawn.x(), spawn.y()));
        } else if (action instanceof TankAction.Damage damage) {
            return check.damage(new Position(damage.x(), damage.y()), damage.amount());
        } else if (action instanceof TankAction.Drop drop) {
            return check.drop(drop.kind(), new Position(drop.x(), drop.y()));
        } else if (action instanceof TankAction.SetCell change) {
            return check.setCell(new Position(change.x(), change.y()), change.kind());
        }
        return Option.none();
    }

    private Option<Rejection> spawn(String kind, Position cell) {
        int x = terrain.centreOf(cell.x());
        int y = terrain.centreOf(cell.y());
        return known(kind, config.enemyKinds().keysIterator().toVector())
                .orElse(() -> open(cell))
                .orElse(() -> taken(cell, "tank", world.tanks().exists(tank -> tank.isWithin(config.tankSize(), x, y))))
                .orElse(() -> room(world.enemies().size(), rulebook.mostEnemies()));
    }

    private Option<Rejection> damage(Position cell, int amount) {
        return Option.<Rejection>when(amount < 1, () -> new TankRejection.BadAmount(amount))
                .orElse(() -> onField(cell))
                .orElse(() ->
                        Option.when(world.tanksIn(cell).isEmpty(), () -> new TankRejection.NoTank(cell.x(), cell.y())));
    }

    private Option<Rejection> drop(String kind, Position cell) {
        return known(kind, PickUps.kinds(config))
                .orElse(() -> open(cell))
                .orElse(() -> room(world.powerUps().size(), Limits.POWER_UPS));
    }

    private Option<Rejection> setCell(Position cell, String kind) {
        SortedMap<String, Character> glyphs = rulebook.cells().glyphs().filterValues(glyph -> glyph != Grid.SPAWN);
        return known(kind, glyphs.keysIterator().toVector())
                .orElse(() -> onField(cell))
                .orElse(() -> fits(cell, glyphs.get(kind).get()));
    }

    private Option<Rejection> fits(Position cell, char glyph) {
        if (!Grid.stopsTanks(glyph)) {
            return Option.none();
        }
        return taken(cell, "tank", world.tanks().exists(tank -> tank.overlaps(config.tankSize(), terrain, cell)))
                .orElse(() -> taken(
                        cell, "spawn point", Vector.ofAll(world.players()).exists(player -> player.spawn.equals(cell))))
                .orElse(() -> taken(
                        cell,
                        "shell",
                        Grid.stopsShells(glyph)
                                && Vector.ofAll(world.shells())
                                        .exists(shell -> shell.overlaps(config.shellSize(), terrain, cell))));
    }

    private Option<Rejection> onField(Position cell) {
        Grid grid = terrain.grid();
        return Option.when(
                grid.at(cell) == Grid.OUTSIDE,
                () -> new TankRejection.OffField(cell.x(), cell.y(), grid.width(), grid.height()));
    }

    private Option<Rejection> open(Position cell) {
        return onField(cell)
                .orElse(() -> Option.when(
                        Grid.stopsTanks(terrain.grid().at(cell)),
                        () -> new TankRejection.CellBlocked(cell.x(), cell.y(), terrain.kindAt(cell))));
    }

    private static Option<Rejection> known(String kind, Seq<String> kinds) {
        return Option.when(!kinds.contains(kind), () -> new TankRejection.UnknownKind(kind, kinds));
    }

    private static Option<Rejection> taken(Position cell, String by, boolean isTaken) {
        return Option.when(isTaken, () -> new TankRejection.CellTaken(cell.x(), cell.y(), by));
    }

    private static Option<Rejection> room(int present, int limit) {
        return Option.when(present >= limit, () -> new TankRejection.FieldFull(limit));
    }
}
