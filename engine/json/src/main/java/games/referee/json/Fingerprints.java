package games.referee.json;

import games.referee.core.Game;
import games.referee.core.Match;
import games.referee.core.Rng;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;

/**
 * Short hashes of a position, to tell whether two machines or two runs agree. A fingerprint is the first 16 hex digits
 * of the SHA-256 of the snapshot's canonical JSON, a line feed, and the RNG's text. A rule set's {@linkplain
 * Game#digest digest}, if it has one, stands in for the snapshot. The config is not covered.
 */
public final class Fingerprints {
    private static final int BYTES = 8;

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
        return hash(hashed(game, state), rng);
    }

    /** What stands for the state: the rule set's digest, or else its snapshot. */
    static <S> Node hashed(Game<?, S, ?, ?> game, S state) {
        return game.digest(state)
                .map(digest -> JsonException.at("digest", () -> AnyShape.OBJECT.write(digest)))
                .getOrElse(() -> Snapshots.of(game).write(state));
    }

    static String hash(Node snapshot, Rng rng) {
        byte[] text = (Printer.CANONICAL.print(snapshot) + "\n" + rng).getBytes(StandardCharsets.UTF_8);
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(text), 0, BYTES);
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every JVM has SHA-256", e);
        }
    }
}
