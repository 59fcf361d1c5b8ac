package games.referee.harness.lab;

import games.referee.core.Game;
import games.referee.core.Status;
import games.referee.json.Json;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What a player can tell of a state. Two are equal if they print alike, so a view needs no {@code equals} of its own. */
record SeenState(Status status, Object view, String viewJson) {
    private static final int MOST_STATES_KEPT = 1000;

    /** What one side sees of states. Many branches end alike and views are costly, so it remembers recent ones. */
    static <S> Function<S, SeenState> by(int side, Game<?, S, ?, ?> game) {
        Map<S, SeenState> recent = new HashMap<>();
        return state -> {
            if (recent.size() == MOST_STATES_KEPT) {
                recent.clear();
            }
            return recent.computeIfAbsent(state, unused -> {
                Object view = game.perspective().view(state, side);
                return new SeenState(game.rules().status(state), view, Json.write(view));
            });
        };
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof SeenState that && status.equals(that.status) && viewJson.equals(that.viewJson);
    }

    @Override
    public int hashCode() {
        return viewJson.hashCode();
    }
}
