package games.referee.harness.play;

import io.vavr.control.Option;

/** Shows a session as it is played, to a person or to a program. */
public interface Printer<E> {
    /** Shows how the match stands at first, with its seed if it has just been set up from one. */
    void start(Answer<E> opening, Option<Long> seed);

    /** Shows the answer to a typed line. */
    void answer(Answer<E> answer);

    /** Shows one step of a run that nobody is typing. */
    void step(String command, Answer<E> answer);

    /** Shows how such a run ended. */
    void finish();
}
