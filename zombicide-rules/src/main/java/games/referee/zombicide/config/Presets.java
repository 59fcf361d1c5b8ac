package games.referee.zombicide.config;

import games.referee.zombicide.Item;
import games.referee.zombicide.Level;
import games.referee.zombicide.Mark;
import games.referee.zombicide.Skill;
import games.referee.zombicide.ZombieKind;
import games.referee.zombicide.Zone;
import io.vavr.collection.List;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.collection.TreeMap;

/** The items, skills, marks and boards that the preset configs are made of. */
public final class Presets {
    public static final String ONLY_ZONE = "street";

    private Presets() {}

    public static Seq<Item> items() {
        return List.of(
                Item.builder().id("baseball-bat").damage(1).splash(1).build(),
                Item.builder().id("frying-pan").damage(1).stuns(true).build(),
                Item.builder().id("axe").damage(2).build(),
                Item.builder().id("pistol").damage(2).rangedDamage(1).build(),
                Item.builder().id("water-bottle").extraActions(1).build(),
                Item.builder().id("food").extraActions(1).build(),
                Item.builder().id("first-aid-kit").heals(1).useCost(1).build());
    }

    public static Seq<Skill> skills() {
        return List.of(
                skill("plus-one-action", Level.YELLOW).extraActions(1).build(),
                skill("plus-one-damage", Level.ORANGE).extraDamage(1).build(),
                skill("hidden-treasure", Level.ORANGE).extraCapacity(1).build(),
                skill("plus-one-move", Level.RED).freeMoves(1).build(),
                skill("plus-one-hand", Level.RED).extraHands(1).build(),
                skill("plus-one-life", Level.RED).extraLives(1).build());
    }

    /** The first lap as given, and the later laps, which every preset shares. */
    public static Seq<Mark> marks(int yellow, int orange, int red) {
        return List.of(
                new Mark(yellow, Level.YELLOW),
                new Mark(orange, Level.ORANGE),
                new Mark(red, Level.RED),
                new Mark(50, Level.YELLOW),
                new Mark(61, Level.ORANGE),
                new Mark(86, Level.RED),
                new Mark(129, Level.RED));
    }

    public static Map<String, ZombieKind> runnersAndBrutes() {
        return TreeMap.of(
                "runner",
                ZombieKind.builder().woundLimit(1).actions(2).share(3).build(),
                "brute",
                ZombieKind.builder().woundLimit(4).damage(2).xp(3).share(2).build());
    }

    public static Seq<Zone> oneZone() {
        return List.of(zone(ONLY_ZONE).spawn(true).build());
    }

    public static Seq<Zone> town() {
        return List.of(
                zone("square", "market", "chapel", "alley").build(),
                zone("market", "square", "station").build(),
                zone("chapel", "square", "graveyard").build(),
                zone("alley", "square").spawn(true).build(),
                zone("station", "market").spawn(true).build(),
                zone("graveyard", "chapel").spawn(true).build());
    }

    private static Skill.Builder skill(String id, Level level) {
        return Skill.builder().id(id).level(level);
    }

    private static Zone.Builder zone(String id, String... neighbours) {
        return Zone.builder().id(id).neighbours(List.of(neighbours));
    }
}
