package games.referee.lab;

import games.referee.core.Rejection;
import games.referee.core.Rules;
import games.referee.core.Status;
import games.referee.core.Step;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.function.Function;

/** A game drawn as a map: each place has a side to move and its moves, and each move picks one of its targets. */
final class MapGame extends Rules<Integer, Integer, MapGame.Event> {
    static final int FIRST_WINS = -1;
    static final int SECOND_WINS = -2;
    static final int DRAW = -3;
    static final int LOSS = -4;
    static final int QUIT = -5;

    enum Event {
        SET_UP,
        MOVED,
        GAME_ENDED
    }

    record Place(int side, Seq<Seq<Integer>> moves) {}

    private final Function<Integer, Place> places;

    MapGame(Function<Integer, Place> places) {
        this.places = places;
    }

    static MapGame of(Place... places) {
        return new MapGame(place -> places[place]);
    }

    static Place place(int side, int[]... moves) {
        return new Place(side, List.of(moves).map(List::ofAll));
    }

    static int[] to(int... targets) {
        return targets;
    }

    @Override
    protected Integer setUp(Step<Event> step) {
        step.emit(Event.SET_UP);
        return 0;
    }

    @Override
    public Option<Rejection> check(Integer state, Integer action) {
        return legalActions(state).contains(action)
                ? Option.none()
                : Option.some(Rejection.of("no-such-move", "There is no such move."));
    }

    @Override
    protected Integer resolve(Integer state, Integer action, Step<Event> step) {
        int target = step.pick(places.apply(state).moves().get(action));
        step.emit(target < 0 ? Event.GAME_ENDED : Event.MOVED);
        return target;
    }

    @Override
    public Seq<Integer> legalActions(Integer state) {
        return state < 0
                ? List.empty()
                : List.range(0, places.apply(state).moves().size());
    }

    @Override
    public Status status(Integer state) {
        return switch (state) {
            case FIRST_WINS -> Status.wonBy(0);
            case SECOND_WINS -> Status.wonBy(1);
            case DRAW -> Status.DRAWN;
            case LOSS -> Status.LOST;
            case QUIT -> Status.ABANDONED;
            default -> Status.turnOf(places.apply(state).side());
        };
    }
}
