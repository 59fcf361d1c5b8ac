package games.referee.mods;

import games.referee.core.RuleSet;
import games.referee.core.RuleSetProvider;
import games.referee.core.Step;
import games.referee.core.grid.Position;
import games.referee.tank.Battlefield;
import games.referee.tank.CellKind;
import games.referee.tank.CustomPowerUpKind;
import games.referee.tank.TankAction;
import games.referee.tank.TankAction.Damage;
import games.referee.tank.TankAction.SetCell;
import games.referee.tank.TankConfig;
import games.referee.tank.TankEvent;
import games.referee.tank.TankRules;
import games.referee.tank.TankState;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** Tank, on fields sown with mines that go off under friend and foe. A sweeper clears those round whoever takes it. */
public final class MinefieldTank implements RuleSetProvider {
    private static final int MINES = 8;
    private static final int SWEEP = 3;

    @Override
    public RuleSet<TankConfig, TankState, TankAction, TankEvent> ruleSet() {
        return TankRules.ruleSet()
                .variant("minefield-tank")
                .summary("Tank, with mines that go off under friend and foe, and a power-up that sweeps them")
                .configure(config -> config.withCellKind(
                                "mine", CellKind.of('M', "explode").asHazard())
                        .withPowerUpKind("sweeper", CustomPowerUpKind.of("sweep")))
                .define(TankRules.TILE, "explode", (tank, step) -> explode(tank.cell(), step.die(3)))
                .define(TankRules.POWER_UP, "sweep", (tank, step) -> sweep(tank.field(), tank.cell()))
                .on(TankEvent.LevelStarted.class, (state, started, step) -> sow(state.field(), step))
                .narrate(
                        TankEvent.CellChanged.class,
                        changed -> Option.when(
                                changed.kind().equals("mine"),
                                "A mine lies at " + changed.column() + "," + changed.row() + "."))
                .build();
    }

    private static Seq<TankAction> explode(Position mine, int hits) {
        return List.of(new Damage(mine.x(), mine.y(), hits), new SetCell(mine.x(), mine.y(), "empty"));
    }

    private static Seq<TankAction> sweep(Battlefield field, Position centre) {
        return List.rangeClosed(-SWEEP, SWEEP)
                .crossProduct()
                .map(offset -> new Position(centre.x() + offset._1(), centre.y() + offset._2()))
                .filter(cell -> field.kindAt(cell.x(), cell.y()).equals("mine"))
                .<TankAction>map(cell -> new SetCell(cell.x(), cell.y(), "empty"))
                .toList();
    }

    /** Each mine is thrown at any cell, and stays if it lands on bare ground. */
    private static Seq<TankAction> sow(Battlefield field, Step<?> step) {
        return List.fill(MINES, () -> new Position(step.die(field.columns()) - 1, step.die(field.rows()) - 1))
                .distinct()
                .filter(cell -> field.kindAt(cell.x(), cell.y()).equals("empty"))
                .map(cell -> new SetCell(cell.x(), cell.y(), "mine"));
    }
}
