package games.referee.json.documents;

import games.referee.core.Rng;
import games.referee.core.Text;
import games.referee.json.tree.Node;
import games.referee.json.tree.Printer;
import io.vavr.control.Option;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.CRC32;

/**
 * A fingerprint along the way of a history.
 *
 * @param hints two hex digits for the RNG, then for each of the snapshot's own keys in sorted order. They only serve to
 *     name what differs once the fingerprint does.
 */
public record StoredFingerprint(long step, String fingerprint, String hints) {
    static StoredFingerprint of(long step, Node snapshot, Rng rng) {
        StringBuilder hints = new StringBuilder();
        parts(snapshot, rng).values().forEach(part -> hints.append(hint(part)));
        return new StoredFingerprint(step, hash(snapshot, rng), hints.toString());
    }

    /** What differs between the position that was marked and this one, if anything does. */
    Option<String> difference(Node snapshot, Rng rng) {
        String found = hash(snapshot, rng);
        if (found.equals(fingerprint)) {
            return Option.none();
        }
        Map<String, Node> parts = parts(snapshot, rng);
        List<String> differing = new ArrayList<>();
        int at = 0;
        for (Map.Entry<String, Node> part : parts.entrySet()) {
            if (hints.length() == 2 * parts.size() && !hints.startsWith(hint(part.getValue()), at)) {
                differing.add(part.getKey() + " (now " + part.getValue().describe() + ")");
            }
            at += 2;
        }
        return Option.some("the fingerprint is '" + found + "', not " + Text.quote(fingerprint)
                + (differing.isEmpty() ? "" : ". What differs: " + String.join(", ", differing)));
    }

    private static Map<String, Node> parts(Node snapshot, Rng rng) {
        Map<String, Node> parts = new LinkedHashMap<>();
        parts.put("the RNG", new Node.Str(rng.toString()));
        // A digest may be a list of the snapshot and a few figures beside it.
        Node main = snapshot instanceof Node.Arr list && !list.items().isEmpty()
                ? list.items().get(0)
                : snapshot;
        if (main instanceof Node.Obj object && !object.isMap()) {
            parts.putAll(new TreeMap<>(object.entries()));
        }
        return parts;
    }

    private static String hint(Node part) {
        CRC32 crc = new CRC32();
        crc.update(Printer.CANONICAL.print(part).getBytes(StandardCharsets.UTF_8));
        return HexFormat.of().toHexDigits((byte) crc.getValue());
    }

    public static String hash(Node snapshot, Rng rng) {
        byte[] text = (Printer.CANONICAL.print(snapshot) + "\n" + rng).getBytes(StandardCharsets.UTF_8);
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(text), 0, Long.BYTES);
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every JVM has SHA-256", e);
        }
    }
}
