package games.referee.browser;

import games.referee.core.level.LevelProblem;
import games.referee.core.level.LevelText;
import io.vavr.collection.Seq;

/** A problem or a warning. One about a level has the line that it concerns, cut in three around the place. */
record Notice(String message, String before, String at, String after) {
    private static final int CONTEXT = 30;

    static Notice of(String message) {
        return new Notice(message, "", "", "");
    }

    static Notice of(LevelProblem problem, Seq<LevelText> texts) {
        String line = texts.filter(text -> text.source().equals(problem.source()))
                .flatMap(LevelText::lines)
                .find(each -> each.number() == problem.line())
                .map(LevelText.Line::text)
                .getOrElse("");
        int index = problem.column() - 1;
        return new Notice(
                problem.toString(),
                part(line, index - CONTEXT, index),
                part(line, index, index + 1),
                part(line, index + 1, index + CONTEXT));
    }

    /** Columns count characters, not UTF-16 units. */
    private static String part(String line, int from, int to) {
        StringBuilder part = new StringBuilder();
        for (int i = 0, column = 0; i < line.length() && column < to; column++) {
            int character = line.codePointAt(i);
            if (column >= from) {
                part.appendCodePoint(character);
            }
            i += Character.charCount(character);
        }
        return part.toString();
    }

    JsonObject toJson() {
        return new JsonObject()
                .put("message", message)
                .put("before", before)
                .put("at", at)
                .put("after", after);
    }
}
