package games.referee.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonStreamContext;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;

/** Adds up a history's steps as its text streams by, so that an overlong one is refused before anything is built. */
final class StepCounter implements Parser.Watcher {
    private static final int LIST_DEPTH = 3;

    private boolean isInCommands;
    private long steps;

    @Override
    public void see(JsonParser in, int depth) throws IOException {
        JsonToken token = in.currentToken();
        if (depth == LIST_DEPTH && token.isStructStart()) {
            JsonStreamContext holder = in.getParsingContext().getParent();
            isInCommands = "history".equals(holder.getParent().getCurrentName())
                    && ("commands".equals(holder.getCurrentName()) || "redo".equals(holder.getCurrentName()));
        } else if (depth < LIST_DEPTH) {
            isInCommands = false;
        } else if (isInCommands && depth == LIST_DEPTH && token == JsonToken.VALUE_STRING) {
            steps++;
        } else if (isInCommands
                && token == JsonToken.VALUE_NUMBER_INT
                && in.getNumberType() == JsonParser.NumberType.INT) {
            steps += Math.max(0, in.getIntValue());
        }
        if (depth == 0) {
            Limits.requireSteps(steps);
        }
    }
}
