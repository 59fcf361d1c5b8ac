package games.referee.jackson;

import com.fasterxml.jackson.databind.JsonMappingException;
import games.referee.json.tree.Fault;
import io.vavr.collection.List;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Turns {@code referee-json}'s faults into Jackson's. */
final class Faults {
    /** An index, a key in quotes, or a plain key. */
    private static final Pattern STEP = Pattern.compile("\\[([0-9]{1,9})]|\\['(.*?)']|[^.\\[]+");

    private Faults() {}

    /** The exception, with the place within the value as its path. Jackson puts the host's part in front. */
    static JsonMappingException placed(Fault fault, Function<String, JsonMappingException> exception) {
        JsonMappingException placed = exception.apply(fault.problem().message());
        for (MatchResult step :
                List.ofAll(STEP.matcher(fault.problem().path()).results()).reverse()) {
            if (step.group(1) != null) {
                placed.prependPath(java.util.List.class, Integer.parseInt(step.group(1)));
            } else {
                placed.prependPath(Object.class, step.group(step.group(2) == null ? 0 : 2));
            }
        }
        return placed;
    }
}
