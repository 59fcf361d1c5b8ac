package games.referee.json;

import games.referee.core.Game;
import games.referee.core.Match;
import games.referee.core.Rng;
import games.referee.json.documents.Snapshots;
import games.referee.json.documents.StoredFingerprint;

/**
 * Short hashes of a position, to tell whether two machines or two runs agree. A fingerprint is the first 16 hex digits
 * of the SHA-256 of the snapshot's canonical JSON, a line feed, and the RNG's text. A rule set's {@linkplain
 * Game#digest digest}, if it has one, stands in for the snapshot. The config is not covered.
 */
public final class Fingerprints {
    private Fingerprints() {}

    /**
     * The fingerprint of a match's present state and RNG.
     *
     * @throws JsonException if the snapshot holds a type that has no JSON form
     */
    public static <S> String of(Game<?, S, ?, ?> game, Match<S, ?, ?> match) {
        return of(game, match.state(), match.rng());
    }

    /** As {@link #of(Game, Match)}, for a host that carries the state and the RNG itself. */
    public static <S> String of(Game<?, S, ?, ?> game, S state, Rng rng) {
        return JsonException.thrown(() -> StoredFingerprint.hash(Snapshots.hashed(game, state), rng));
    }
}
