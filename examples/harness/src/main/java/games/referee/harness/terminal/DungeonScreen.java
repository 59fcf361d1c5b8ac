package games.referee.harness.terminal;

import games.referee.core.Kept;
import games.referee.core.Status;
import games.referee.core.Text;
import games.referee.dungeon.DungeonEvent;
import games.referee.dungeon.DungeonRules;
import games.referee.dungeon.DungeonState;
import games.referee.dungeon.DungeonView;
import games.referee.harness.play.Session;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import org.jline.utils.AttributedString;

/** The dungeon on a full screen: what each key does, and what is then shown. It is the only game known by name. */
public final class DungeonScreen {
    private enum Page {
        MAP,
        HELP,
        LOG,
        SAVE
    }

    private static final String USUAL_SAVE_FILE = "dungeon-save.json";

    private final Session<?, ?, DungeonEvent> session;
    private final DungeonRules rules;
    private final CombatLog log = new CombatLog();
    private final DungeonFrame frame = new DungeonFrame();
    private Page page = Page.MAP;
    private String fileName = "";

    private DungeonScreen(Session<?, ?, DungeonEvent> session, DungeonRules rules) {
        this.session = session;
        this.rules = rules;
        log.add(session.open());
    }

    /** The screen for a session; none unless it is of the dungeon or a variant of it. */
    @SuppressWarnings("unchecked") // A variant has the events of the game below.
    public static Option<DungeonScreen> of(Session<?, ?, ?> session) {
        return session.game().original().rules() instanceof DungeonRules rules
                ? Option.some(new DungeonScreen((Session<?, ?, DungeonEvent>) session, rules))
                : Option.none();
    }

    /** Plays until the player leaves. */
    public void play(Screen screen) {
        screen.show(this::rows, this::press);
    }

    /** Acts on a key, and says whether to go on. */
    boolean press(int key) {
        if (page == Page.SAVE) {
            editFileName(key);
        } else if (page != Page.MAP) {
            page = Page.MAP;
        } else {
            return pressOnMap(key >= 'A' && key <= 'Z' ? Character.toLowerCase(key) : key);
        }
        return true;
    }

    private boolean pressOnMap(int key) {
        switch (key) {
            case Keys.UP, 'w' -> move("up");
            case Keys.DOWN, 's' -> move("down");
            case Keys.LEFT, 'a' -> move("left");
            case Keys.RIGHT, 'd' -> move("right");
            case ' ' -> move("wait");
            case 'u' -> enter("undo");
            case 'r' -> enter("redo");
            case 'n' -> enter("restart");
            case '?', 'h' -> page = Page.HELP;
            case 'l' -> page = Page.LOG;
            case 'v' -> {
                page = Page.SAVE;
                fileName = session.saveFile().getOrElse(USUAL_SAVE_FILE);
            }
            default -> {}
        }
        return key != Keys.ESCAPE && key != 'q';
    }

    /** A key that is still held when the game ends must not push its last messages away. */
    private void move(String command) {
        if (!session.match().status().isOver()) {
            enter(command);
        }
    }

    private void enter(String command) {
        log.add(session.respond(command));
    }

    private void editFileName(int key) {
        switch (key) {
            case '\r', '\n' -> {
                page = Page.MAP;
                enter("save " + fileName);
            }
            case Keys.ESCAPE -> page = Page.MAP;
            case '\b', Keys.DELETE -> fileName = fileName.replaceFirst(".$", "");
            case Keys.CTRL_U -> fileName = "";
            default -> fileName += key >= ' ' ? Character.toString(key) : "";
        }
    }

    Seq<AttributedString> rows(int width, int height) {
        DungeonState state = dungeonIn(session.match().state());
        DungeonView view = rules.view(state);
        Seq<AttributedString> rows = switch (page) {
            case HELP -> DungeonPanels.help(rules.config());
            case LOG -> log.rows(width, height - 1);
            case MAP, SAVE -> frame.rows(view, state.level(), log, width, height);
        };
        return DungeonFrame.withFooter(rows, footer(width), width, height);
    }

    /** A variant may keep values of its own round the game's state. */
    private static DungeonState dungeonIn(Object state) {
        return state instanceof Kept<?, ?> kept ? dungeonIn(kept.game()) : (DungeonState) state;
    }

    private String verdict(Status status) {
        if (status.kind() == Status.Kind.WON) {
            return "YOU WIN";
        }
        return dungeonIn(session.match().state()).hp() == 0 ? "YOU DIED" : "GAME OVER";
    }

    private String footer(int width) {
        Status status = session.match().status();
        if (page == Page.SAVE) {
            String end = fileName.substring(Math.max(0, fileName.length() - Math.max(1, width - 12)));
            return "Save as: " + Text.printable(end) + "_   (Enter saves, Esc cancels)";
        }
        if (page != Page.MAP) {
            return "Press any key to go back";
        }
        if (status.isOver()) {
            return verdict(status) + "   Esc leave  N new game  U undo";
        }
        return "? help  Esc leave  arrows/WASD move  Space wait  U undo  R redo  V save  L log";
    }
}
