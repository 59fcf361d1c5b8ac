package games.referee.zombicide.config;

import games.referee.core.InvalidValueException;
import games.referee.core.Require;
import games.referee.core.Text;
import games.referee.zombicide.ZombicideRejection;
import games.referee.zombicide.ZombicideRejection.BadName;
import io.vavr.collection.Seq;
import java.util.ArrayList;
import org.jspecify.annotations.Nullable;

/** The rules for survivors' names, and for the ids in a config. */
public final class Names {
    private static final int LONGEST = 60;
    private static final String ID_CHARACTERS = "abcdefghijklmnopqrstuvwxyz0123456789-";

    private Names() {}

    /** The name with its spaces trimmed and single. */
    static String tidy(String name) {
        StringBuilder tidy = new StringBuilder();
        boolean isGap = false;
        for (int i = 0; i < name.length(); i++) {
            char c = name.charAt(i);
            if (Character.getType(c) == Character.SPACE_SEPARATOR || c == 0xfeff) {
                isGap = tidy.length() > 0;
            } else {
                tidy.append(isGap ? " " : "").append(c);
                isGap = false;
            }
        }
        return tidy.toString();
    }

    /** What names share that may not be in one game. Lookalikes, where allowed, must differ in more than case. */
    public static String key(String name, boolean allowLookalikes) {
        return allowLookalikes ? Spelling.caseless(tidy(name)) : Spelling.look(name);
    }

    public static @Nullable BadName check(String name) {
        String tidy = tidy(name);
        if (tidy.codePointCount(0, tidy.length()) > LONGEST) {
            return new BadName(name, ZombicideRejection.NameFault.TOO_LONG);
        }
        Seq<Integer> characters = Spelling.codePoints(tidy);
        if (!Text.printable(tidy).equals(tidy) || characters.exists(Names::isForbidden)) {
            return new BadName(name, ZombicideRejection.NameFault.FORBIDDEN_CHARACTER);
        }
        boolean isBlank = characters.forAll(c -> c == ' ' || Unicode.isFormat(c));
        return isBlank ? new BadName(name, ZombicideRejection.NameFault.BLANK) : null;
    }

    /** Half of a surrogate pair cannot be written to a file, so it would not survive a save. */
    private static boolean isForbidden(int c) {
        return c == '"' || c == ',' || c == ';' || Character.getType(c) == Character.SURROGATE;
    }

    public static String explain(ZombicideRejection.NameFault fault) {
        return switch (fault) {
            case BLANK -> "is blank";
            case TOO_LONG -> "is longer than " + LONGEST + " characters";
            case FORBIDDEN_CHARACTER -> "holds a control character, a double quote, a comma or a semicolon";
        };
    }

    /** Gives back the name, tidied, if it is valid. */
    public static String require(String path, String name) {
        BadName bad = check(name);
        if (bad != null) {
            throw new InvalidValueException(path, "the name " + Text.quote(name) + " " + explain(bad.fault()));
        }
        return tidy(name);
    }

    /** Checks the names in a list called {@code survivors}, where each is found under {@code field}. */
    public static void requireDistinct(Seq<String> names, String field, boolean allowLookalikes) {
        ArrayList<String> keys = new ArrayList<>();
        for (String name : names) {
            String path = "survivors[" + keys.size() + "]" + field;
            String key = key(require(path, name), allowLookalikes);
            Require.that(!keys.contains(key), path, "the name " + Text.quote(name) + " is given twice");
            keys.add(key);
        }
    }

    public static void requireId(String path, String id) {
        boolean isPlain = Spelling.codePoints(id).forAll(c -> ID_CHARACTERS.indexOf(c) != -1);
        boolean isValid = isPlain && !id.isEmpty() && id.length() <= LONGEST;
        Require.that(isValid, path, "must be 1 to " + LONGEST + " of a-z, 0-9 and '-', but is " + Text.quote(id));
    }
}
