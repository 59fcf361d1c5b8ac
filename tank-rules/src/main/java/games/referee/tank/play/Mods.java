package games.referee.tank.play;

import games.referee.core.Extensions;
import games.referee.core.Hook;
import games.referee.core.grid.Position;
import games.referee.tank.EnemyKind;
import games.referee.tank.TankAction;
import games.referee.tank.TankConfig;
import games.referee.tank.TankEvent;
import games.referee.tank.TankInput;
import games.referee.tank.TankSituation;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The functions that a config names, each looked up once, and the places in a tick that call them. */
public final class Mods {
    private final Map<String, Hook<TankSituation, TankInput>> brains = new HashMap<>();
    private final Map<String, Hook<TankSituation, Iterable<? extends TankAction>>> tiles = new HashMap<>();
    private final Map<String, Hook<TankSituation, Iterable<? extends TankAction>>> powerUps = new HashMap<>();

    Mods(TankConfig config, Extensions extensions) {
        config.enemyKinds().forEach((name, kind) -> {
            if (!kind.brain().equals(EnemyKind.ROAM)
                    || extensions.find(Points.BRAIN, EnemyKind.ROAM).isDefined()) {
                brains.put(name, extensions.require(Points.BRAIN, kind.brain(), "enemyKinds." + name + ".brain"));
            }
        });
        config.cellKinds()
                .forEach((name, kind) -> kind.effect()
                        .forEach(effect -> tiles.put(
                                name, extensions.require(Points.TILE, effect, "cellKinds." + name + ".effect"))));
        config.powerUpKinds()
                .forEach((name, kind) -> powerUps.put(
                        name, extensions.require(Points.POWER_UP, kind.effect(), "powerUpKinds." + name + ".effect")));
    }

    /** What a mod's brain has the enemy do; null if it has the game's own. */
    @Nullable
    TankInput think(Draft draft, EnemyState enemy) {
        Hook<TankSituation, TankInput> brain = brains.get(enemy.kindName);
        return brain == null ? null : brain.ask(new Situation(draft, enemy), draft.step);
    }

    /** Sets off the cell that a tank is on, if it has just driven in from the given point. */
    void afterDrive(Draft draft, TankBody tank, int fromX, int fromY) {
        if (tiles.isEmpty()) {
            return;
        }
        Position cell = draft.terrain.cellAt(tank.x, tank.y);
        if (!cell.equals(draft.terrain.cellAt(fromX, fromY))) {
            String kind = draft.terrain.kindAt(cell);
            Hook<TankSituation, Iterable<? extends TankAction>> effect = tiles.get(kind);
            if (effect != null) {
                draft.emit(new TankEvent.CellEntered(tank.id, cell.x(), cell.y(), kind));
                run(effect, draft, tank);
            }
        }
    }

    void usePowerUp(Draft draft, PlayerState player, String kind) {
        run(Objects.requireNonNull(powerUps.get(kind)), draft, player);
    }

    private static void run(Hook<TankSituation, Iterable<? extends TankAction>> effect, Draft draft, TankBody tank) {
        effect.<TankAction>carryOut(
                effect.ask(new Situation(draft, tank), draft.step),
                draft.step,
                action -> HostCheck.check(draft.peek(), draft.rulebook, action)
                        .onEmpty(() -> HostActions.carryOut(draft, action)));
    }
}
