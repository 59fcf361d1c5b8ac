package games.referee.browser;

import games.referee.core.Game;
import games.referee.core.Rejection;
import games.referee.core.grid.Direction;
import games.referee.dungeon.CombatDice;
import games.referee.dungeon.DungeonAction;
import games.referee.dungeon.DungeonConfig;
import games.referee.dungeon.DungeonEvent;
import games.referee.dungeon.DungeonState;
import games.referee.dungeon.DungeonView;
import games.referee.dungeon.LevelElement;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Either;

/** The dungeon, for the page. All that it gives comes from the player's view. */
final class DungeonPresenter implements Presenter<DungeonState, DungeonAction, DungeonEvent> {
    /** How far from the player the page can draw, so that a frame costs the same on any map. */
    private static final int REACH = 24;

    private static final Seq<DungeonAction> ACTIONS = List.of(
                    Direction.LEFT, Direction.UP, Direction.DOWN, Direction.RIGHT)
            .<DungeonAction>map(DungeonAction.Move::new)
            .append(new DungeonAction.Wait());

    private final Game<DungeonConfig, DungeonState, DungeonAction, DungeonEvent> game;

    DungeonPresenter(Game<DungeonConfig, DungeonState, DungeonAction, DungeonEvent> game) {
        this.game = game;
    }

    private DungeonView seen(DungeonState state) {
        return (DungeonView) game.perspective().view(state, 0);
    }

    @Override
    public JsonObject view(DungeonState state, int seat) {
        DungeonView view = seen(state);
        LevelElement.Player player = view.player();
        int left = player.x() - REACH;
        int top = player.y() - REACH;
        int side = 2 * REACH + 1;
        CombatDice dice = view.dice().get("player").get();
        Seq<LevelElement.Feature> features = view.elements(left, top, side, side)
                .filter(LevelElement.Feature.class::isInstance)
                .map(LevelElement.Feature.class::cast);
        return new JsonObject()
                .put("turn", view.turn())
                .put("floor", view.floor())
                .put("sightRadius", view.sightRadius())
                .put("corner", new JsonObject().at(left, top))
                .texts("terrain", Vector.tabulate(side, row -> terrain(view, left, top + row)))
                .put(
                        "player",
                        element(player)
                                .put("hp", player.hp())
                                .put("maxHp", player.maxHp())
                                .put("gold", player.gold())
                                .put("keys", view.keys())
                                .put("attack", dice.attack().toString())
                                .put("defence", dice.defence().toString()))
                .list(
                        "enemies",
                        view.enemies(),
                        enemy -> element(enemy)
                                .put("id", enemy.id())
                                .put("kind", enemy.kind())
                                .put("hp", enemy.hp())
                                .put("maxHp", enemy.maxHp()))
                .list("items", view.items(), item -> element(item).put("kind", item.kind()))
                .list("customItems", view.customItems(), item -> element(item).put("kind", item.kind()))
                .list(
                        "features",
                        features,
                        feature -> element(feature).put("kind", feature.kind()).put("solid", feature.solid()));
    }

    /** A character for each cell: {@code f w u d} for floor, wall and stairs, in capitals while in sight. */
    private static String terrain(DungeonView view, int left, int y) {
        StringBuilder row = new StringBuilder();
        for (int x = left; x <= left + 2 * REACH; x++) {
            char cell = switch (view.terrainAt(x, y)) {
                case FLOOR -> 'f';
                case WALL -> 'w';
                case STAIRS_UP -> 'u';
                case STAIRS_DOWN -> 'd';
                case UNKNOWN, EDGE -> ' ';
            };
            row.append(view.inSight(x, y) ? Character.toUpperCase(cell) : cell);
        }
        return row.toString();
    }

    private static JsonObject element(LevelElement element) {
        return new JsonObject()
                .at(element.x(), element.y())
                .put("glyph", element.glyph())
                .put("colour", element.colour());
    }

    @Override
    public boolean isNews(DungeonEvent event) {
        return event instanceof DungeonEvent.PlayerDied
                || event instanceof DungeonEvent.StairsTaken
                || event instanceof DungeonEvent.GoalMet
                || event instanceof DungeonEvent.DoorHeld
                || event instanceof DungeonEvent.StairsBlocked;
    }

    @Override
    public Seq<DungeonAction> actions(DungeonState state, int seat) {
        return ACTIONS;
    }

    @Override
    public JsonObject effect(DungeonEvent event) {
        JsonObject json = JsonObject.typed(event);
        if (event instanceof DungeonEvent.PlayerAttacked e) {
            return json.at(e.x(), e.y()).put("damage", e.blow().damage());
        } else if (event instanceof DungeonEvent.EnemyAttacked e) {
            return json.put("damage", e.blow().damage());
        } else if (event instanceof DungeonEvent.EnemyKilled e) {
            return json.at(e.x(), e.y());
        } else if (event instanceof DungeonEvent.ItemPickedUp e) {
            return json.at(e.x(), e.y()).put("kind", e.kind()).put("gain", e.gain());
        } else if (event instanceof DungeonEvent.CustomItemPickedUp e) {
            return json.at(e.x(), e.y()).put("kind", e.kind());
        } else if (event instanceof DungeonEvent.EnemyDamaged e) {
            return json.at(e.x(), e.y()).put("damage", e.damage());
        } else if (event instanceof DungeonEvent.PlayerDamaged e) {
            return json.put("damage", e.damage());
        }
        return json;
    }

    @Override
    public Either<Rejection, Seq<OddsQuestion>> odds(
            DungeonState state, int seat, DungeonAction action, Effort effort) {
        return game.rules()
                .check(state, action)
                .toEither(seen(state))
                .swap()
                .flatMap(view -> new TurnOdds(view).of(game, action, effort));
    }
}
