package games.referee.zombicide;

import io.vavr.collection.Seq;

/** Something that a survivor must settle before doing anything else. The family may gain members. */
public sealed interface Owed {
    /** Who owes it. */
    String survivor();

    /** The survivor carries {@code count} items too many. */
    record Discard(String survivor, int count) implements Owed {}

    /** The survivor must choose one of these skills. */
    record SkillChoice(String survivor, Level level, Seq<String> options) implements Owed {}
}
