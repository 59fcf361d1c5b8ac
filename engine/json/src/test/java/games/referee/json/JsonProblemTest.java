package games.referee.json;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class JsonProblemTest {
    /** Refuses its value in each way that an author might. */
    record Fussy(String mood) {
        Fussy {
            switch (mood) {
                case "argument" -> throw new IllegalArgumentException("needs a better mood");
                case "state" -> throw new IllegalStateException("is in no mood");
                case "silent" -> throw new IllegalArgumentException();
                case "bug" -> throw new ArithmeticException("/ by zero");
                default -> {}
            }
        }
    }

    private static JsonProblem problemIn(String json) {
        return Json.read(Fussy.class, json).getLeft();
    }

    private static String reasonFor(String mood) {
        return problemIn("{\"mood\": \"" + mood + "\"}").reason();
    }

    @Test
    void aFaultInTheSyntaxHasItsLineAndColumn() {
        JsonProblem problem = problemIn("{\n\n  \"mood\": ?}");

        assertThat(problem.code()).isEqualTo("bad-syntax");
        assertThat(problem.line()).isEqualTo(3);
        assertThat(problem.column()).isEqualTo(11);
    }

    @Test
    void aProblemIsAValueThatPrintsItsMessage() {
        JsonProblem problem = problemIn("{\"mood\": 1}");

        assertThat(problem)
                .isEqualTo(problemIn("{ \"mood\" : 1 }"))
                .hasSameHashCodeAs(problemIn("{ \"mood\" : 1 }"))
                .isNotEqualTo(problemIn("{\"mood\": 2}"))
                .hasToString("mood: must be a string, but is 1");
    }

    @Test
    void anAuthorsOwnRefusalIsGivenInTheirWords() {
        assertThat(reasonFor("argument")).isEqualTo("needs a better mood");
        assertThat(reasonFor("state")).isEqualTo("is in no mood");
    }

    @Test
    void anyOtherExceptionIsNamed() {
        assertThat(reasonFor("silent")).isEqualTo("is refused by the rule set (java.lang.IllegalArgumentException)");
        assertThat(reasonFor("bug")).isEqualTo("is refused by the rule set (java.lang.ArithmeticException: / by zero)");
    }
}
