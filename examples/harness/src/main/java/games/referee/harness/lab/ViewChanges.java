package games.referee.harness.lab;

import games.referee.core.Kept;
import games.referee.core.Status;
import games.referee.core.Text;
import games.referee.json.Json;
import io.vavr.collection.Seq;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Tells how an outcome differs from the position before it, field by field. */
final class ViewChanges {
    static final String STATUS = "status";
    static final String NONE = ViewFields.NONE;

    private final int side;
    private final Map<String, String> before = new LinkedHashMap<>();
    private final Set<String> partsBefore;

    /** Thousands of outcomes are made of a few dozen different parts, so each part is read once. */
    private final Map<String, Map<String, String>> fieldsByPart = new HashMap<>();

    ViewChanges(SeenState start) {
        side = start.status().side();
        partsBefore = partsOf(start);
        before.put(STATUS, describe(start.status()));
        partsBefore.forEach(part -> before.putAll(fieldsOf(part)));
    }

    /** The new value of each field that changed. */
    Map<String, String> in(SeenState outcome) {
        Set<String> parts = partsOf(outcome);
        Map<String, String> changed = new LinkedHashMap<>();
        changed.put(STATUS, describe(outcome.status()));
        for (String part : parts) {
            if (!partsBefore.contains(part)) {
                changed.putAll(fieldsOf(part));
            }
        }
        for (String part : partsBefore) {
            if (!parts.contains(part)) {
                fieldsOf(part).keySet().forEach(field -> changed.putIfAbsent(field, NONE));
            }
        }
        changed.entrySet().removeIf(field -> field.getValue().equals(before.get(field.getKey())));
        return changed;
    }

    String before(String field) {
        return before.getOrDefault(field, NONE);
    }

    /** Some of an outcome's changes in words, such as {@code hp 100 → 92}. An item that comes or goes is told once. */
    Seq<String> tell(Map<String, String> changes, Seq<String> fields) {
        Seq<String> changed = fields.filter(changes::containsKey);
        return changed.map(field -> {
                    String owner = ownerOf(field);
                    if (removesOwner(changes, field)) {
                        return owner + " gone";
                    }
                    if (!owner.isEmpty() && before.keySet().stream().noneMatch(key -> key.startsWith(owner + "."))) {
                        return changed.filter(part -> ownerOf(part).equals(owner))
                                .map(part -> part.substring(owner.length() + 1) + " " + changes.get(part))
                                .mkString("new " + owner + ": ", ", ", "");
                    }
                    return (field.equals(STATUS) ? "" : field + " " + before(field) + " → ") + changes.get(field);
                })
                .distinct();
    }

    /** The item that a field is part of, such as {@code enemies[#3]} for {@code enemies[#3].hp}. */
    static String ownerOf(String field) {
        return field.substring(0, Math.max(0, field.lastIndexOf('.')));
    }

    /** Whether these changes leave nothing of the field's owner. */
    private boolean removesOwner(Map<String, String> changes, String field) {
        String prefix = ownerOf(field) + ".";
        return NONE.equals(changes.get(field))
                && prefix.length() > 1
                && Stream.concat(before.keySet().stream(), changes.keySet().stream())
                        .filter(key -> key.startsWith(prefix))
                        .allMatch(key -> NONE.equals(changes.get(key)));
    }

    private static Set<String> partsOf(SeenState seen) {
        Set<String> parts = new LinkedHashSet<>();
        Object view = seen.view();
        // A variant's fields are named as the game's own are, with what it keeps beside them.
        for (String name = "kept"; view instanceof Kept<?, ?> kept; name += "Below") {
            parts.add(Json.write(Map.of(name, kept.value())));
            view = kept.game();
        }
        parts.addAll(ViewFields.parts(seen.view() instanceof Kept<?, ?> ? Json.write(view) : seen.viewJson()));
        return parts;
    }

    private Map<String, String> fieldsOf(String part) {
        return fieldsByPart.computeIfAbsent(part, unused -> {
            Map<String, String> fields = new LinkedHashMap<>();
            ViewFields.of(part).forEach((key, value) -> fields.put(key.equals(STATUS) ? "view." + key : key, value));
            return fields;
        });
    }

    /** As the side that acts would put it. */
    private String describe(Status status) {
        if (!status.isOver()) {
            return status.side() == side ? "ongoing" : "the turn passes";
        }
        return status.kind() == Status.Kind.WON && status.side() != side ? "lost" : Text.nameOf(status.kind());
    }
}
