package games.referee.browser;

import games.referee.core.Game;
import games.referee.core.Text;
import games.referee.core.grid.Direction;
import games.referee.tank.EnemyTank;
import games.referee.tank.PlayerTank;
import games.referee.tank.TankAction;
import games.referee.tank.TankConfig;
import games.referee.tank.TankEvent;
import games.referee.tank.TankState;
import games.referee.tank.TankView;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import java.util.ArrayList;
import java.util.List;

/** The tank battle, for the page. */
final class TankPresenter implements Presenter<TankState, TankAction, TankEvent> {
    private static final String TICK = "tick";
    /** Well within the count that the notation reads. */
    private static final int LONGEST_RUN = 100_000;

    private final TankConfig config;
    private final Game<?, TankState, ?, ?> game;
    private final JsonObject cellKinds = new JsonObject();

    TankPresenter(Game<TankConfig, TankState, ?, ?> game) {
        this.game = game;
        this.config = game.config();
        config.cellKinds()
                .forEach((name, kind) -> cellKinds.put(
                        kind.glyph(), new JsonObject().put("kind", name).put("hazard", kind.hazard())));
    }

    @Override
    public JsonObject view(TankState state, int seat) {
        TankView view = (TankView) game.perspective().view(state, seat);
        return new JsonObject()
                .put("cellSize", config.cellSize())
                .put("ticksPerSecond", config.ticksPerSecond())
                .put("mode", view.mode())
                .put("versus", config.versus())
                .put("cellKinds", cellKinds)
                .put("level", view.level())
                .put("levelName", view.levelName())
                .put("tick", view.tick())
                .put("elapsedSeconds", view.elapsedSeconds())
                .put("score", view.score())
                .put("enemiesLeft", view.enemiesLeft())
                .put("paused", view.paused())
                .put("freezeTicks", view.freezeTicks())
                .put("background", view.background())
                .texts("grid", view.grid())
                .list("wornBlocks", view.wornBlocks(), block -> new JsonObject().at(block.column(), block.row()))
                .list(
                        "players",
                        view.players(),
                        tank -> player(tank).put("hidden", view.hiddenPlayers().contains(tank.id())))
                .list("enemies", view.enemies(), this::enemy)
                .list(
                        "shells",
                        view.shells(),
                        shell -> body(shell.id(), shell.x(), shell.y(), shell.facing())
                                .put("friendly", shell.isFromPlayer()))
                .list(
                        "powerUps",
                        view.powerUps()
                                .map(each -> gift(Text.nameOf(each.kind()), each.x(), each.y(), each.ticksLeft()))
                                .appendAll(view.customPowerUps()
                                        .map(each -> gift(each.kind(), each.x(), each.y(), each.ticksLeft()))),
                        gift -> gift);
    }

    private static JsonObject gift(String kind, int x, int y, int ticksLeft) {
        return new JsonObject().at(x, y).put("kind", kind).put("ticksLeft", ticksLeft);
    }

    private static JsonObject player(PlayerTank tank) {
        return body(tank.id(), tank.x(), tank.y(), tank.facing())
                .put("alive", tank.isAlive())
                .put("lives", tank.lives())
                .put("shieldTicks", tank.shieldTicks())
                .put("star", tank.star())
                .put("spawn", new JsonObject().at(tank.spawn().x(), tank.spawn().y()));
    }

    private JsonObject enemy(EnemyTank tank) {
        return body(tank.id(), tank.x(), tank.y(), tank.facing())
                .put("kind", tank.kind())
                .put("hp", tank.hp())
                .put("maxHp", config.enemyKinds().get(tank.kind()).get().hp());
    }

    private static JsonObject body(int id, int x, int y, Direction facing) {
        return new JsonObject().put("id", id).at(x, y).put("facing", facing);
    }

    @Override
    public boolean isNews(TankEvent event) {
        return event instanceof TankEvent.PlayerDestroyed
                || event instanceof TankEvent.BaseDestroyed
                || event instanceof TankEvent.LevelCleared
                || event instanceof TankEvent.WaveStarted;
    }

    /** It is played with held keys, not buttons. */
    @Override
    public Seq<TankAction> actions(TankState state, int seat) {
        return Vector.empty();
    }

    @Override
    public JsonObject effect(TankEvent event) {
        JsonObject json = JsonObject.typed(event);
        if (event instanceof TankEvent.ShellFired e) {
            return json.at(e.x(), e.y()).put("id", e.owner()).put("facing", e.facing());
        } else if (event instanceof TankEvent.BlockHit e) {
            return json.at(e.x(), e.y());
        } else if (event instanceof TankEvent.BlockDestroyed e) {
            return json.at(e.column(), e.row());
        } else if (event instanceof TankEvent.BaseDestroyed e) {
            return json.at(e.column(), e.row());
        } else if (event instanceof TankEvent.CellChanged e) {
            return json.at(e.column(), e.row());
        } else if (event instanceof TankEvent.CellEntered e) {
            return json.at(e.column(), e.row()).put("kind", e.kind());
        } else if (event instanceof TankEvent.CustomPowerUpCollected e) {
            return json.at(e.x(), e.y()).put("kind", e.kind());
        } else if (event instanceof TankEvent.ShellBlocked e) {
            return json.at(e.x(), e.y());
        } else if (event instanceof TankEvent.ShellReachedEdge e) {
            return json.at(e.x(), e.y());
        } else if (event instanceof TankEvent.ShellsCollided e) {
            return json.at(e.x(), e.y());
        } else if (event instanceof TankEvent.ShellAbsorbed e) {
            return json.at(e.x(), e.y());
        } else if (event instanceof TankEvent.EnemyHit e) {
            return json.at(e.x(), e.y()).put("id", e.enemy());
        } else if (event instanceof TankEvent.EnemyDestroyed e) {
            return json.at(e.x(), e.y()).put("points", e.points());
        } else if (event instanceof TankEvent.PlayerDestroyed e) {
            return json.at(e.x(), e.y());
        } else if (event instanceof TankEvent.EnemySpawned e) {
            return json.at(e.x(), e.y());
        } else if (event instanceof TankEvent.PlayerSpawned e) {
            return json.at(e.x(), e.y());
        } else if (event instanceof TankEvent.PowerUpCollected e) {
            return json.at(e.x(), e.y()).put("kind", e.kind());
        }
        return json;
    }

    /** Folds each run of equal ticks into one line, such as {@code tick 30 up}. */
    @Override
    public Seq<String> script(Seq<String> commands) {
        List<String> all = commands.toJavaList();
        List<String> lines = new ArrayList<>();
        int start = 0;
        while (start < all.size()) {
            String command = all.get(start);
            int count = 1;
            while (command.startsWith(TICK)
                    && count < LONGEST_RUN
                    && start + count < all.size()
                    && all.get(start + count).equals(command)) {
                count++;
            }
            lines.add(count == 1 ? command : TICK + " " + count + command.substring(TICK.length()));
            start += count;
        }
        return Vector.ofAll(lines);
    }
}
