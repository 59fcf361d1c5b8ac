package games.referee.server;

import games.referee.core.Game;
import games.referee.core.Text;
import games.referee.json.Json;
import games.referee.table.Update;
import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.Map;

/** A JSON object to send, which {@link #toString} writes. */
final class Fields {
    private final Map<String, Object> values = new LinkedHashMap<>();

    /** How the table stands for a seat. Only an {@link Update} is read, so no secret can get in. */
    static Fields of(int seat, Update<?> update) {
        return new Fields()
                .with("seat", seat)
                // A long would be written as a string.
                .with("step", BigDecimal.valueOf(update.step()))
                .with("status", Text.nameOf(update.status().kind()))
                .with("side", update.status().side())
                .with("view", update.view())
                .with("board", update.board())
                .with("legal", update.legal())
                .with("awaited", update.awaited())
                .with("pending", update.pending())
                .with("wantUndo", update.wantUndo())
                .with("scores", update.scores());
    }

    /** The same, with what has happened. */
    static <E> Fields withEvents(Game<?, ?, ?, E> game, int seat, Update<E> update) {
        return of(seat, update)
                .with("events", update.events().map(Json::event))
                .with("lines", game.ruleSet().narrator().narrateAll(update.events()))
                .with("undone", update.steps().exists(Update.Seen::isUndo));
    }

    Fields with(String key, Object value) {
        values.put(key, value);
        return this;
    }

    @Override
    public String toString() {
        return Json.write(values);
    }
}
