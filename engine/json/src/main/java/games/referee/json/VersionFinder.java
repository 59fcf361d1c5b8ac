package games.referee.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;

/** Looks for the format version as a text streams by, so that some other large JSON file is refused unbuilt. */
final class VersionFinder implements Parser.Watcher {
    private boolean isFound;

    @Override
    public void see(JsonParser in, int depth) throws IOException {
        isFound |= depth == 1 && in.currentToken() == JsonToken.FIELD_NAME && Format.VERSION.equals(in.currentName());
        if (depth == 0 && !isFound) {
            throw Format.unversioned();
        }
    }
}
