package games.referee.lab;

import games.referee.core.Rejection;
import games.referee.core.Rules;
import games.referee.core.Status;
import games.referee.core.Step;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** An action throws that many d6 one by one, each an event, and the state is their total. */
final class DiceCup extends Rules<Integer, Integer, Integer> {
    private final int dice;
    int timesResolved;

    DiceCup(int dice) {
        this.dice = dice;
    }

    @Override
    protected Integer setUp(Step<Integer> step) {
        return 0;
    }

    @Override
    public Option<Rejection> check(Integer state, Integer action) {
        return action < 1 ? Option.some(Rejection.of("no-dice", "Throw at least one.")) : Option.none();
    }

    @Override
    protected Integer resolve(Integer state, Integer action, Step<Integer> step) {
        timesResolved++;
        int total = 0;
        for (int i = 0; i < action; i++) {
            int face = step.die(6);
            step.emit(face);
            total += face;
        }
        return total;
    }

    @Override
    public Seq<Integer> legalActions(Integer state) {
        return List.of(dice);
    }

    @Override
    public Status status(Integer state) {
        return Status.ONGOING;
    }
}
