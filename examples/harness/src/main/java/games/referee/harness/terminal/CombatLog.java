package games.referee.harness.terminal;

import static org.jline.utils.AttributedStyle.DEFAULT;

import games.referee.core.Text;
import games.referee.dungeon.DungeonEvent;
import games.referee.dungeon.DungeonNarrator;
import games.referee.harness.WordWrap;
import games.referee.harness.play.Answer;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStyle;

/** The dungeon's latest messages. Those of the last key stand out, and the rest are faint. */
final class CombatLog {
    private static final int KEPT = 200;

    private record Message(String text, AttributedStyle style) {}

    private Vector<Message> older = Vector.empty();
    private Seq<Message> latest = Vector.empty();

    void add(Answer<DungeonEvent> answer) {
        older = older.appendAll(latest).takeRight(KEPT);
        if (answer.events().isEmpty()) {
            AttributedStyle style = answer.rejection().isDefined() ? DEFAULT.foreground(AttributedStyle.RED) : DEFAULT;
            latest = Vector.ofAll(answer.text().lines()).map(line -> new Message(line, style));
        } else {
            latest = answer.events()
                    .map(event -> new Message(DungeonNarrator.INSTANCE.narrate(event), styleOf(event)))
                    .filter(message -> !message.text().isEmpty());
        }
    }

    /** The last rows, wrapped to the width. */
    Seq<AttributedString> rows(int width, int height) {
        Seq<Message> faded = older.takeRight(height).map(message -> new Message(message.text(), DEFAULT.faint()));
        return wrap(faded.appendAll(latest), width).takeRight(height);
    }

    private static Seq<AttributedString> wrap(Seq<Message> messages, int width) {
        return messages.flatMap(message -> WordWrap.rows(Text.printable(message.text()), width)
                .map(row -> new AttributedString(row, message.style())));
    }

    private static AttributedStyle styleOf(DungeonEvent event) {
        if (event instanceof DungeonEvent.PlayerDied
                || (event instanceof DungeonEvent.EnemyAttacked attack
                        && attack.blow().damage() > 0)) {
            return DEFAULT.foreground(AttributedStyle.RED);
        }
        if (event instanceof DungeonEvent.EnemyKilled || event instanceof DungeonEvent.GameWon) {
            return DEFAULT.foreground(AttributedStyle.GREEN);
        }
        return event instanceof DungeonEvent.ItemPickedUp ? DEFAULT.foreground(AttributedStyle.YELLOW) : DEFAULT;
    }
}
