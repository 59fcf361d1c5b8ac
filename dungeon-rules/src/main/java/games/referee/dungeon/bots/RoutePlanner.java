package games.referee.dungeon.bots;

import games.referee.core.Rng;
import games.referee.dungeon.DungeonView;
import games.referee.dungeon.ItemKind;
import games.referee.dungeon.LevelElement;
import games.referee.dungeon.Terrain;
import games.referee.dungeon.levels.Cell;
import games.referee.dungeon.levels.Fights;
import games.referee.dungeon.levels.Flood;
import io.vavr.collection.List;
import io.vavr.collection.SortedMap;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.util.function.IntPredicate;

/** Finds a bot's routes for one turn, over the ground that the view knows. */
final class RoutePlanner {
    private static final int ANY_DISTANCE = Integer.MAX_VALUE;

    /** An enemy can keep stepping into the way. After this many detours the bot fights through. */
    private static final int MOST_DETOURS = 4;

    private final DungeonView view;
    private final SortedMap<Integer, LevelElement> recalled;
    private final boolean isHunting;
    private final int player;

    RoutePlanner(DungeonView view, Memory memory, boolean isHunting) {
        this.view = view;
        this.recalled = memory.on(view.floor());
        this.isHunting = isHunting;
        this.player = Cell.of(view.player());
    }

    Option<Route> toPrizeInSight(int mostSteps) {
        IntPredicate isGoal = cell -> view.inSight(Cell.x(cell), Cell.y(cell)) && hasPrize(cell);
        return view.enemies().exists(this::isPrize)
                        || view.items().exists(this::isPrize)
                        || !view.customItems().isEmpty()
                ? Route.search(view.floor(), player, cell -> isPlain(cell) && !isShunned(cell), isGoal, mostSteps)
                : Option.none();
    }

    /** The rest of last turn's route, if it still makes sense. */
    Option<Route> continuing(Route route) {
        Route rest = route.from(player);
        if (rest.floor() != view.floor()
                || rest.firstStepFrom(player).isEmpty()
                || !canEnter(rest.cells().head())
                || (rest.explores() && !bordersUnknown(rest.goal()))) {
            return Option.none();
        }
        return rest.detours() < MOST_DETOURS && isShunned(rest.cells().head())
                ? to(cell -> cell == rest.goal()).map(rest::detouredBy)
                : Option.some(rest);
    }

    Option<Route> toUnexploredOrPrize() {
        return to(cell -> isPlain(cell) && (bordersUnknown(cell) || hasPrize(cell)))
                .map(route -> route.exploring(!hasPrize(route.goal())));
    }

    /** Stairs that it stands on, having come up them, are taken by stepping off and back. */
    Option<Route> toStairsDown(Rng rng) {
        return terrain(player) == Terrain.STAIRS_DOWN ? Option.some(aside(rng)) : toStairs(Terrain.STAIRS_DOWN);
    }

    /** Enemies move, so a floor that has been explored can still hide one. It tries any cell, and now and then stairs. */
    Route patrol(Rng rng) {
        int face = rng.fork("stairs").die(8).value();
        Option<Route> byStairs =
                face > 2 ? Option.none() : toStairs(face == 1 ? Terrain.STAIRS_UP : Terrain.STAIRS_DOWN);
        return byStairs.orElse(() -> toAnywhere(rng)).getOrElse(() -> aside(rng));
    }

    private Option<Route> toAnywhere(Rng rng) {
        Flood flood = new Flood(player, this::isPlain);
        Vector<int[]> rims = Vector.empty();
        while (flood.advance()) {
            rims = rims.append(flood.rim());
        }
        if (rims.isEmpty()) {
            return Option.none();
        }
        int[] rim = rng.fork("distance").pick(rims).value();
        int goal = rim[rng.fork("cell").die(rim.length).value() - 1];
        return to(cell -> cell == goal);
    }

    /** One step any way that is open; none if none is. */
    Route aside(Rng rng) {
        List<Integer> open =
                Flood.DIRECTIONS.map(direction -> Cell.step(player, direction)).filter(this::canEnter);
        if (open.isEmpty()) {
            return Route.NONE;
        }
        int cell = rng.pick(open).value();
        return new Route(view.floor(), List.of(cell), cell, false, 0);
    }

    private Option<Route> toStairs(Terrain stairs) {
        return to(cell -> terrain(cell) == stairs);
    }

    /** Goes round the shunned if it can, and through them if it must. */
    private Option<Route> to(IntPredicate isGoal) {
        IntPredicate isOpen = cell -> isPlain(cell) || isGoal.test(cell);
        Option<Route> round = isHunting
                ? Option.none()
                : Route.search(
                        view.floor(), player, cell -> isOpen.test(cell) && !isShunned(cell), isGoal, ANY_DISTANCE);
        return round.orElse(() -> Route.search(view.floor(), player, isOpen, isGoal, ANY_DISTANCE));
    }

    /** Whether it can be walked through without leaving the floor. */
    private boolean isPlain(int cell) {
        Terrain terrain = terrain(cell);
        return terrain == Terrain.FLOOR
                || (terrain == Terrain.STAIRS_UP && view.floor() == 1)
                || (terrain == Terrain.WALL && opens(cell));
    }

    private boolean canEnter(int cell) {
        return terrain(cell) == Terrain.WALL ? opens(cell) : terrain(cell) != Terrain.EDGE;
    }

    private boolean opens(int cell) {
        return feature(cell)
                .exists(door -> door.kind().equals("door") || (door.kind().equals("locked-door") && view.keys() > 0));
    }

    private Option<LevelElement.Feature> feature(int cell) {
        return view.featureAt(Cell.x(cell), Cell.y(cell));
    }

    private boolean bordersUnknown(int cell) {
        int x = Cell.x(cell);
        int y = Cell.y(cell);
        return view.terrainAt(x, y - 1) == Terrain.UNKNOWN
                || view.terrainAt(x + 1, y) == Terrain.UNKNOWN
                || view.terrainAt(x, y + 1) == Terrain.UNKNOWN
                || view.terrainAt(x - 1, y) == Terrain.UNKNOWN;
    }

    /** Whether a hazard, or an enemy that is not worth fighting, was last seen there. */
    private boolean isShunned(int cell) {
        return feature(cell).exists(LevelElement.Feature::hazard)
                || recalled.get(cell).exists(thing -> thing instanceof LevelElement.Enemy && !isPrize(thing));
    }

    private boolean hasPrize(int cell) {
        return recalled.get(cell).exists(this::isPrize);
    }

    /** A rough idea of what is worth going for. */
    private boolean isPrize(LevelElement thing) {
        LevelElement.Player self = view.player();
        if (thing instanceof LevelElement.Enemy enemy) {
            return isHunting || isCheapToKill(enemy, self);
        }
        boolean heals = thing instanceof LevelElement.Item item
                && (item.kind() == ItemKind.POTION || item.kind() == ItemKind.FOOD);
        return !heals || self.hp() < self.maxHp();
    }

    /** Whether the blows that it takes would draw less than an eighth of the player's HP. */
    private static boolean isCheapToKill(LevelElement.Enemy enemy, LevelElement.Player player) {
        long dealt = Fights.sixteenthsPerBlow(player.attack(), enemy.defence());
        long taken = Fights.sixteenthsPerBlow(enemy.attack(), player.defence());
        return 8L * enemy.hp() * taken < dealt * player.hp();
    }

    private Terrain terrain(int cell) {
        return view.terrainAt(Cell.x(cell), Cell.y(cell));
    }
}
