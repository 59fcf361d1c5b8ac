package games.referee.dungeon;

import games.referee.core.grid.Position;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.collection.SortedMap;
import io.vavr.collection.TreeMap;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.util.Objects;
import org.immutables.value.Value;
import org.jspecify.annotations.Nullable;

/**
 * What the player knows: what is in sight, and the cells of this floor as they were last seen. It tells nothing else,
 * not even the size of the map.
 *
 * <p>Taking a view is cheap on any map. {@link #walls()}, {@link #stairs()}, {@link #features()}, {@link #explored()} and {@link #elements()}
 * go over all that has been explored, so on a large map draw with {@link #elements(int, int, int, int)}.
 */
@Value.Immutable
@ValueStyle
public abstract class DungeonView {
    /** Cells in a row that have one terrain, from x and y to the right. */
    public record Stretch(int x, int y, int length, Terrain terrain) {}

    DungeonView() {}

    /** How many turns have been played. */
    public abstract int turn();

    /** The floor that the player is on, from 1. */
    public abstract int floor();

    /** How far the player sees. */
    public abstract int sightRadius();

    /** The player. */
    public abstract LevelElement.Player player();

    /** How many keys the player has. */
    @Value.Default
    public int keys() {
        return 0;
    }

    /** The dice of the {@code player}, with what has been picked up, and of each kind of enemy in sight. */
    public final SortedMap<String, CombatDice> dice() {
        return specialDice()
                .merge(enemies()
                        .toSortedMap(LevelElement.Enemy::kind, enemy -> new CombatDice(enemy.attack(), enemy.defence()))
                        .put("player", new CombatDice(player().attack(), player().defence())));
    }

    /** Those of the {@link #dice} that are more than the plain dice which a {@link LevelElement} can hold. */
    @Value.Default
    public SortedMap<String, CombatDice> specialDice() {
        return TreeMap.empty();
    }

    /** The enemies in sight, by id. Ids count from 1 in order of first sighting, and an enemy keeps its own. */
    public abstract Seq<LevelElement.Enemy> enemies();

    /** The items in sight, in reading order. */
    public abstract Seq<LevelElement.Item> items();

    /** The keys and the mods' items in sight, in reading order. */
    @Value.Default
    public Seq<LevelElement.CustomItem> customItems() {
        return List.empty();
    }

    /** The doors, traps and mods' cells as they were last seen, in reading order. */
    @Value.Default
    public Seq<LevelElement.Feature> features() {
        return List.empty();
    }

    /** The one of the {@link #features} at any x and y. */
    public Option<LevelElement.Feature> featureAt(int x, int y) {
        return features().find(feature -> feature.x() == x && feature.y() == y);
    }

    /** The cells within the {@link #sightRadius} that {@link Sight#LINE} does not reach, in reading order. */
    @Value.Default
    public Seq<FloorSnapshot.Run> shadows() {
        return List.empty();
    }

    /** The stairs that have been in sight, in reading order. */
    public abstract Seq<LevelElement.Stairs> stairs();

    /** The walls that have been in sight, in reading order. */
    public abstract Seq<Position> walls();

    /** All the ground that has been in sight, in reading order. */
    public abstract Seq<Stretch> explored();

    /** What the player knows of the ground at any x and y. */
    public Terrain terrainAt(int x, int y) {
        return explored()
                .find(stretch -> stretch.y() == y && stretch.x() <= x && (long) x - stretch.x() < stretch.length())
                .map(Stretch::terrain)
                .getOrElse(Terrain.UNKNOWN);
    }

    /** Whether a cell is in sight now. */
    public final boolean inSight(int x, int y) {
        long dx = Math.abs((long) x - player().x());
        long dy = Math.abs((long) y - player().y());
        return Math.max(dx, dy) <= sightRadius()
                && dx * dx + dy * dy <= (long) sightRadius() * sightRadius()
                && !isInShadow(x, y);
    }

    /** Of a cell within the radius. */
    boolean isInShadow(int x, int y) {
        return shadows().exists(run -> run.y() == y && run.fromX() <= x && x <= run.toX());
    }

    /** Everything to draw, in drawing order: walls, stairs and features, items, enemies, and the player. */
    public final Seq<LevelElement> elements() {
        return elements(0, 0, DungeonLevel.MAX_SIDE, DungeonLevel.MAX_SIDE);
    }

    /** The {@link #elements()} in a window, given by its top left cell and its size. It may overhang the map. */
    public Seq<LevelElement> elements(int left, int top, int width, int height) {
        long right = (long) left + width;
        long bottom = (long) top + height;
        return fixtures(left, top, right, bottom)
                .appendAll(items())
                .appendAll(customItems())
                .appendAll(enemies())
                .append(player())
                .filter(each -> each.x() >= left && each.x() < right && each.y() >= top && each.y() < bottom);
    }

    /** The walls, stairs and features, in reading order: at least those in the window. */
    Seq<LevelElement> fixtures(int left, int top, long right, long bottom) {
        return Vector.<LevelElement>ofAll(walls().map(at -> new LevelElement.Wall(at.x(), at.y())))
                .appendAll(stairs())
                .appendAll(features())
                .sortBy(LevelElement::x)
                .sortBy(LevelElement::y);
    }

    private Seq<Object> present() {
        return List.of(
                turn(),
                floor(),
                sightRadius(),
                player(),
                keys(),
                specialDice(),
                enemies(),
                items(),
                customItems(),
                shadows());
    }

    boolean remembersAlike(DungeonView that) {
        return explored().equals(that.explored())
                && stairs().equals(that.stairs())
                && walls().equals(that.walls())
                && features().equals(that.features());
    }

    /** By what is known alone, so floors that differ out of sight give equal views. */
    @Override
    public final boolean equals(@Nullable Object other) {
        return other instanceof DungeonView that && present().equals(that.present()) && remembersAlike(that);
    }

    @Override
    public final int hashCode() {
        return Objects.hash(turn(), floor(), player(), enemies());
    }

    @Override
    public final String toString() {
        return "DungeonView[turn=" + turn() + ", floor=" + floor() + ", player=" + player() + ", enemies=" + enemies()
                + ", items=" + items() + ", customItems=" + customItems() + ", keys=" + keys() + ", features="
                + features() + ", stairs=" + stairs() + ", walls=" + walls() + "]";
    }

    /** An empty builder, by which a view is read back from JSON, or made up to test a screen. */
    public static Builder builder() {
        return new Builder();
    }

    /** Builds a {@link DungeonView}. */
    public static final class Builder extends ImmutableDungeonView.Builder {
        Builder() {}
    }
}
