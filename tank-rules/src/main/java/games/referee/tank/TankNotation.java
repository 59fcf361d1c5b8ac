package games.referee.tank;

import games.referee.core.Command;
import games.referee.core.Notation;
import games.referee.core.Rejection;
import games.referee.core.Text;
import games.referee.core.Usage;
import games.referee.tank.levels.Grid;
import games.referee.tank.text.HostNotation;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Either;
import java.util.Locale;

/**
 * Actions as text: {@code tick}, {@code tick left fire}, {@code tick up / down fire}, {@code pause}, {@code resume} and
 * {@code quit}, and the host's, such as {@code spawn heavy 3,0}. At a console a count may come first, as in {@code tick 30 up}.
 */
public final class TankNotation implements Notation<TankAction> {
    /** The one instance. */
    public static final TankNotation INSTANCE = new TankNotation();

    /** An hour, at 60 ticks a second. */
    private static final int MAX_COUNT = 216_000;

    private static final Seq<String> INPUT_WORDS =
            Grid.DIRECTIONS.map(Text::nameOf).append("fire");
    private static final Seq<TankAction> CONTROLS =
            Vector.of(new TankAction.Pause(), new TankAction.Resume(), new TankAction.Quit());
    private static final Seq<Usage> USAGES = Vector.of(
                    new Usage(
                            "tick [COUNT] [up|down|left|right] [fire]",
                            "Let one tick pass, or COUNT ticks, with this input; 60 make a second"),
                    new Usage("tick [COUNT] INPUT / INPUT", "The same for two players, as in: tick up / down fire"),
                    new Usage("pause", "Stop the clock"),
                    new Usage("resume", "Start the clock again"),
                    new Usage("quit", "Give up the game"))
            .appendAll(HostNotation.USAGES);

    private TankNotation() {}

    @Override
    public Seq<Usage> usages() {
        return USAGES;
    }

    @Override
    public Either<Rejection, TankAction> parse(String line) {
        return Command.parse(line, USAGES)
                .flatMap(command -> hasCount(command)
                        ? refuse("A count stands for several actions, and only one can be read here.")
                        : action(command));
    }

    @Override
    public Either<Rejection, Seq<TankAction>> parseAll(String line) {
        return Command.parse(line, USAGES).flatMap(command -> {
            if (!hasCount(command)) {
                return action(command).map(Vector::of);
            }
            int count = HostNotation.number(command.keyword(0)).getOrElse(0);
            return count < 1 || count > MAX_COUNT
                    ? refuse("The count must be a whole number from 1 to " + MAX_COUNT + ", but is "
                            + Text.quote(command.keyword(0)) + ".")
                    : tick(command.arguments().tail()).map(tick -> Vector.fill(count, tick));
        });
    }

    private static boolean hasCount(Command command) {
        String word = command.keyword(0);
        return command.verb().equals("tick") && !word.isEmpty() && "+-0123456789".indexOf(word.charAt(0)) != -1;
    }

    private static Either<Rejection, TankAction> action(Command command) {
        if (command.verb().equals("tick")) {
            return tick(command.arguments());
        }
        return CONTROLS.find(action -> Text.nameOf(action).equals(command.verb())
                        && command.arguments().isEmpty())
                .orElse(() -> HostNotation.parse(command))
                .toEither(() -> command.mismatch(USAGES));
    }

    private static Either<Rejection, TankAction> tick(Seq<String> arguments) {
        // The slash needs no spaces round it.
        Seq<String> words = Vector.of(arguments
                        .mkString(" ")
                        .toLowerCase(Locale.ROOT)
                        .replace("/", " / ")
                        .split(" ", -1))
                .filter(word -> !word.isEmpty());
        Seq<String> second = words.dropUntil("/"::equals).drop(1);
        if (second.contains("/")) {
            return refuse("A tick has inputs for two players at most, with one '/' between them.");
        }
        return input(words.takeUntil("/"::equals))
                .flatMap(one -> input(second).map(two -> new TankAction.Tick(one, two)));
    }

    private static Either<Rejection, TankInput> input(Seq<String> words) {
        for (String word : words) {
            if (!INPUT_WORDS.contains(word)) {
                return refuse(Text.quote(word) + " is not up, down, left, right or fire."
                        + Text.didYouMean(word, INPUT_WORDS));
            }
        }
        Seq<String> ways = words.remove("fire");
        if (ways.size() > 1 || ways.contains("fire")) {
            return refuse("A player's input is one direction at most, and 'fire' once at most.");
        }
        return Either.right(
                new TankInput(Grid.DIRECTIONS.find(way -> ways.contains(Text.nameOf(way))), words.contains("fire")));
    }

    private static <T> Either<Rejection, T> refuse(String message) {
        return Either.left(Command.badArgument(message));
    }

    @Override
    public String format(TankAction action) {
        if (action instanceof TankAction.Tick tick) {
            return "tick" + words(tick.first()) + (tick.second().isIdle() ? "" : " /" + words(tick.second()));
        }
        return Text.nameOf(action) + HostNotation.arguments(action);
    }

    private static String words(TankInput input) {
        return input.direction().map(way -> " " + Text.nameOf(way)).getOrElse("") + (input.fire() ? " fire" : "");
    }
}
