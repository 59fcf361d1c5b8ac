package games.referee.harness.terminal;

import static org.jline.utils.AttributedStyle.DEFAULT;

import games.referee.core.Text;
import games.referee.dungeon.DungeonView;
import games.referee.dungeon.LevelElement;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStringBuilder;
import org.jline.utils.AttributedStyle;

/** What stands round the dungeon's map: the status line, the list of what is in sight, and the help. */
final class DungeonPanels {
    static final int SIDEBAR_WIDTH = 24;

    private static final String HELP = """
            Keys

              arrows, W A S D   step, or attack what is in the way
              space             wait
              U, R              undo, redo
              V                 save
              L                 show the log
              N                 begin a new game, once this one is over
              Esc, Q            leave

            The map

              @ you      # wall     > stairs down   < stairs up
              r rat      s snake    z zombie
              $ gold     ! potion   % food          / weapon   [ armor

            In a fight the attacker rolls attack and the defender rolls defence.
            The difference is the damage, and a survivor strikes back once.
            Take the last stairs down to win, or kill every enemy if there are none.
            """;

    private DungeonPanels() {}

    static Seq<AttributedString> help() {
        return Vector.ofAll(HELP.lines()).map(AttributedString::new);
    }

    /** What matters most comes first, as a narrow window cuts the line short. */
    static AttributedString status(DungeonView view) {
        LevelElement.Player player = view.player();
        return new AttributedStringBuilder()
                .append("HP " + player.hp() + "/" + player.maxHp() + " ", DEFAULT.bold())
                .append(bar(player.hp(), player.maxHp(), 10))
                .append("  Gold " + player.gold(), DEFAULT.foreground(AttributedStyle.YELLOW))
                .append("  Floor " + view.floor() + "  Turn " + view.turn())
                .append("  Atk " + player.attack() + "  Def " + player.defence(), DEFAULT.faint())
                .toAttributedString();
    }

    /** The enemies, nearest first, and then the kinds of item. */
    static Seq<AttributedString> inSight(DungeonView view) {
        Seq<AttributedString> enemies = view.enemies()
                .sortBy(enemy -> enemy.position().distanceSquared(view.player().position()))
                .map(enemy -> labelled(enemy, "")
                        .append(bar(enemy.hp(), enemy.maxHp(), 5))
                        .append(" " + enemy.hp() + " " + Text.printable(enemy.kind()))
                        .toAttributedString());
        return enemies.appendAll(view.items()
                .distinctBy(LevelElement.Item::kind)
                .map(item -> labelled(item, Text.nameOf(item.kind())).toAttributedString()));
    }

    private static AttributedStringBuilder labelled(LevelElement element, String label) {
        return new AttributedStringBuilder().append(DungeonMap.glyph(element)).append(" " + label);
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
