package games.referee.harness.lab;

import games.referee.core.Rejection;
import games.referee.harness.JsonLine;

/** The {@code --json} line for a study that could not be made, in the shape that {@code play} gives a rejection. */
final class Refusals {
    private Refusals() {}

    static JsonLine asJson(Rejection why) {
        return new JsonLine().put("ok", false).putRejection(why);
    }
}
