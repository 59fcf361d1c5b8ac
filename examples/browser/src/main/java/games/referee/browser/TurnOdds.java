package games.referee.browser;

import games.referee.core.Game;
import games.referee.core.Rejection;
import games.referee.core.Rng;
import games.referee.core.grid.Position;
import games.referee.dungeon.CombatDice;
import games.referee.dungeon.DungeonAction;
import games.referee.dungeon.DungeonConfig;
import games.referee.dungeon.DungeonEvent;
import games.referee.dungeon.DungeonLevel;
import games.referee.dungeon.DungeonSnapshot;
import games.referee.dungeon.DungeonState;
import games.referee.dungeon.DungeonView;
import games.referee.dungeon.EnemySnapshot;
import games.referee.dungeon.FloorSnapshot;
import games.referee.dungeon.LevelElement;
import games.referee.dungeon.Terrain;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Either;

/**
 * The odds of a whole turn in the dungeon, as far as the player can know it. Those of the real turn would tell of things
 * out of sight, so the game's own rules play a small level that is made from the view.
 */
final class TurnOdds {
    /** An enemy that is more steps away than this cannot strike in one turn. */
    private static final int STRIKING_RANGE = 2;

    /** The level reaches so far round the player. */
    private static final int REACH = STRIKING_RANGE + 1;

    /** Damage is told in bands of this width. */
    private static final int BAND = 4;

    private static final int FATAL = Integer.MAX_VALUE;

    private final DungeonView view;
    private final Seq<LevelElement.Enemy> near;

    TurnOdds(DungeonView view) {
        LevelElement.Player player = view.player();
        this.view = view;
        this.near = view.enemies()
                .filter(enemy -> Math.abs(enemy.x() - player.x()) + Math.abs(enemy.y() - player.y()) <= STRIKING_RANGE)
                .sortBy(enemy -> (enemy.y() - player.y()) * 2 * REACH + enemy.x() - player.x());
    }

    Either<Rejection, Seq<OddsQuestion>> of(
            Game<DungeonConfig, DungeonState, DungeonAction, DungeonEvent> real, DungeonAction action, Effort effort) {
        Position here = view.player().position();
        Position target = action instanceof DungeonAction.Move move ? here.step(move.direction()) : here;
        Terrain ground = target.equals(here) ? Terrain.FLOOR : view.terrainAt(target.x(), target.y());
        boolean takesStairs = ground == Terrain.STAIRS_UP || ground == Terrain.STAIRS_DOWN;
        boolean isRisky =
                !target.equals(here) && view.featureAt(target.x(), target.y()).exists(LevelElement.Feature::hazard);
        if (takesStairs || (near.isEmpty() && !isRisky)) {
            return Either.right(List.empty());
        }
        var small = real.ruleSet().game(config(real.config()));
        DungeonSnapshot fresh = (DungeonSnapshot)
                small.snapshot(small.rules().start(Rng.lowest()).state());
        return Outcomes.of(
                        small.rules(), small.restore(asSeen(fresh)), action, effort, event -> false, (after, events) ->
                                (DungeonSnapshot) small.snapshot(after))
                .map(this::questions);
    }

    /** The last row has stairs, beyond anyone's reach, so that no kill ends the game in mid-turn. */
    private DungeonConfig config(DungeonConfig real) {
        LevelElement.Player player = view.player();
        CombatDice dice = view.dice().get("player").get();
        Seq<String> rows = List.rangeClosed(-REACH, REACH)
                .map(dy -> List.rangeClosed(-REACH, REACH)
                        .map(dx -> glyphAt(new Position(player.x() + dx, player.y() + dy)))
                        .mkString())
                .append(">");
        return real.withLevels(DungeonLevel.of(rows.toJavaArray(String[]::new))).toBuilder()
                .player(real.player().toBuilder()
                        .attack(dice.attack())
                        .defence(dice.defence())
                        .build())
                .build();
    }

    /** Features are left to {@link #asSeen}, as something may lie on one. */
    private String glyphAt(Position cell) {
        Terrain terrain = view.terrainAt(cell.x(), cell.y());
        boolean isWall = terrain == Terrain.WALL || terrain == Terrain.EDGE || terrain == Terrain.UNKNOWN;
        return List.<LevelElement>of(view.player())
                .appendAll(near)
                .appendAll(view.items())
                .appendAll(view.customItems())
                .find(element -> element.position().equals(cell))
                .map(LevelElement::glyph)
                .getOrElse(isWall ? "#" : ".");
    }

    private Seq<FloorSnapshot.Mark> features() {
        int left = view.player().x() - REACH;
        int top = view.player().y() - REACH;
        return view.elements(left, top, 2 * REACH + 1, 2 * REACH + 1)
                .filter(LevelElement.Feature.class::isInstance)
                .map(LevelElement.Feature.class::cast)
                .map(feature -> new FloorSnapshot.Mark(feature.x() - left, feature.y() - top, feature.kind()));
    }

    /** A level numbers its enemies from 1 in reading order, which is that of {@link #near}. */
    private DungeonSnapshot asSeen(DungeonSnapshot fresh) {
        FloorSnapshot floor = fresh.floors().head();
        Seq<EnemySnapshot> enemies = floor.enemies()
                .zipWith(near, (enemy, seen) -> enemy.toBuilder().hp(seen.hp()).build());
        return fresh.toBuilder()
                .player(fresh.player().toBuilder()
                        .hp(view.player().hp())
                        .keys(view.keys())
                        .build())
                .floors(List.of(
                        floor.toBuilder().enemies(enemies).changed(features()).build()))
                .build();
    }

    private Seq<OddsQuestion> questions(Outcomes<DungeonSnapshot> outcomes) {
        OddsQuestion own = outcomes.ask(
                "You, after the whole turn",
                after -> band(view.player().hp(), after.player().hp()),
                TurnOdds::label);
        Seq<OddsQuestion> theirs = near.zipWithIndex((enemy, index) -> outcomes.ask(
                enemy.name() + " " + way(enemy), after -> band(enemy.hp(), hp(after, index + 1)), TurnOdds::label));
        return theirs.filter(question -> question.answers().size() > 1
                        || !question.answers().head().label().equals(label(0)))
                .prepend(own);
    }

    private static int hp(DungeonSnapshot after, int id) {
        return after.floors()
                .head()
                .enemies()
                .find(enemy -> enemy.id() == id)
                .map(EnemySnapshot::hp)
                .getOrElse(0);
    }

    private String way(LevelElement.Enemy enemy) {
        int dx = enemy.x() - view.player().x();
        int dy = enemy.y() - view.player().y();
        return List.of(dy < 0 ? "above" : dy > 0 ? "below" : "", dx < 0 ? "to the left" : dx > 0 ? "to the right" : "")
                .filter(words -> !words.isEmpty())
                .mkString(", ");
    }

    private static int band(int before, int after) {
        return after == 0 ? FATAL : after > before ? -1 : (before - after + BAND - 1) / BAND;
    }

    private static String label(int band) {
        return switch (band) {
            case -1 -> "Better off";
            case 0 -> "Unhurt";
            case FATAL -> "Killed";
            default -> "−" + (band * BAND - BAND + 1) + " to −" + band * BAND + " HP";
        };
    }
}
