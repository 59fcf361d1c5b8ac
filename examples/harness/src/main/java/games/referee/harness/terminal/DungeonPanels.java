package games.referee.harness.terminal;

import static org.jline.utils.AttributedStyle.DEFAULT;

import games.referee.core.Text;
import games.referee.dungeon.CombatDice;
import games.referee.dungeon.DungeonConfig;
import games.referee.dungeon.DungeonView;
import games.referee.dungeon.Goal;
import games.referee.dungeon.LevelElement;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStringBuilder;
import org.jline.utils.AttributedStyle;

/** What stands round the dungeon's map: the status line, the list of what is in sight, and the help. */
final class DungeonPanels {
    static final int SIDEBAR_WIDTH = 24;

    private static final int KINDS_IN_A_ROW = 5;

    private static final String HELP = """
            Keys

              arrows, W A S D   step, attack what is in the way, or open a door
              space             wait
              U, R              undo, redo
              V, L              save, show the log
              N                 begin a new game, once this one is over
              Esc, Q            leave

            The map

              @ you         # wall        > stairs down < stairs up   ^ trap
              + door        ' open door   = locked door ( key
              $ gold        ! potion      % food        / weapon      [ armor
            """;

    private static final String FIGHTS = """

            In a fight the attacker rolls attack and the defender rolls defence.
            The difference is the damage, and a survivor strikes back once.
            """;

    private DungeonPanels() {}

    static Seq<AttributedString> help(DungeonConfig config) {
        Seq<String> kinds = config.enemyKinds()
                .toVector()
                .map(kind -> kind._2().glyph() + " " + kind._1())
                .appendAll(config.cellKinds().map(kind -> kind._2().glyph() + " " + kind._1()))
                .appendAll(config.itemKinds().map(kind -> kind._2().glyph() + " " + kind._1()))
                .map(kind -> Text.printable(kind) + " ".repeat(Math.max(1, 14 - kind.length())));
        String goal = config.goal() == Goal.KILL ? "kill every enemy" : "see the whole floor";
        return Vector.ofAll(HELP.lines())
                .appendAll(kinds.grouped(KINDS_IN_A_ROW)
                        .map(row -> row.mkString("  ", "", "").stripTrailing()))
                .appendAll(Vector.ofAll(FIGHTS.lines()))
                .append("Take the last stairs down to win, or " + goal + " if there are none.")
                .map(AttributedString::new);
    }

    /** What matters most comes first, as a narrow window cuts the line short. */
    static AttributedString status(DungeonView view) {
        LevelElement.Player player = view.player();
        CombatDice dice = view.dice().get("player").get();
        return new AttributedStringBuilder()
                .append("HP " + player.hp() + "/" + player.maxHp() + " ", DEFAULT.bold())
                .append(bar(player.hp(), player.maxHp(), 10))
                .append("  Gold " + player.gold(), DEFAULT.foreground(AttributedStyle.YELLOW))
                .append(view.keys() > 0 ? "  Keys " + view.keys() : "", DEFAULT.foreground(AttributedStyle.CYAN))
                .append("  Floor " + view.floor() + "  Turn " + view.turn())
                .append("  Atk " + dice.attack() + "  Def " + dice.defence(), DEFAULT.faint())
                .toAttributedString();
    }

    /** The enemies, nearest first, and then the kinds of item and of feature. */
    static Seq<AttributedString> inSight(DungeonView view) {
        Seq<AttributedString> enemies = view.enemies()
                .sortBy(enemy -> enemy.position().distanceSquared(view.player().position()))
                .map(enemy -> labelled(enemy, "")
                        .append(bar(enemy.hp(), enemy.maxHp(), 5))
                        .append(" " + enemy.hp() + " " + Text.printable(enemy.kind()))
                        .toAttributedString());
        int radius = view.sightRadius();
        Seq<LevelElement.Feature> features = view.elements(
                        view.player().x() - radius, view.player().y() - radius, 2 * radius + 1, 2 * radius + 1)
                .filter(each -> each instanceof LevelElement.Feature && view.inSight(each.x(), each.y()))
                .map(LevelElement.Feature.class::cast);
        return enemies.appendAll(view.items()
                .map(item -> labelled(item, Text.nameOf(item.kind())))
                .appendAll(view.customItems().map(item -> labelled(item, item.kind())))
                .appendAll(features.map(feature -> labelled(feature, feature.kind())))
                .map(AttributedStringBuilder::toAttributedString)
                .distinct());
    }

    private static AttributedStringBuilder labelled(LevelElement element, String label) {
        return new AttributedStringBuilder().append(DungeonMap.glyph(element)).append(" " + Text.printable(label));
    }

    /** It is empty only at 0. */
    private static AttributedString bar(long hp, long maxHp, int width) {
        int filled = (int) ((hp * width + maxHp - 1) / maxHp);
        int colour = hp * 2 > maxHp ? AttributedStyle.GREEN : AttributedStyle.YELLOW;
        return new AttributedStringBuilder()
                .append("█".repeat(filled), DEFAULT.foreground(hp * 4 > maxHp ? colour : AttributedStyle.RED))
                .append("░".repeat(width - filled), DEFAULT.faint())
                .toAttributedString();
    }
}
