package games.referee.json.tree;

import games.referee.core.Text;
import java.util.regex.Pattern;

/** Spells places in JSON, such as {@code enemies[3].hp}. */
public final class JsonPath {
    private static final Pattern PLAIN_KEY = Pattern.compile("[\\p{L}\\p{N}_$-]{1,60}");

    private JsonPath() {}

    public static String key(String key) {
        return PLAIN_KEY.matcher(key).matches() ? key : "[" + Text.quote(key) + "]";
    }

    public static String index(int index) {
        return "[" + index + "]";
    }

    static String join(String parent, String child) {
        return parent.isEmpty() || child.isEmpty() || child.startsWith("[") ? parent + child : parent + "." + child;
    }
}
