package games.referee.galaxy;

import games.referee.core.Command;
import games.referee.core.Notation;
import games.referee.core.Rejection;
import games.referee.core.Text;
import games.referee.core.Usage;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Either;

/** The actions as text, such as {@code set-galaxy andromeda} and {@code buy armor}. */
public final class GalaxyNotation implements Notation<GalaxyAction> {
    /** The notation. */
    public static final GalaxyNotation INSTANCE = new GalaxyNotation();

    private static final Seq<Usage> USAGES = List.of(
            new Usage("set-galaxy NAME", "Jump to home, andromeda, spiral, pegasus, shiar, xeno or isop"),
            new Usage("attack", "Fire at the enemy, which fires back if it survives"),
            new Usage("grab [crystal|reactor]", "Take what fits from the wreck, or one item"),
            new Usage("buy strength|armor|reactor", "Spend a crystal, at home"),
            new Usage("apply-reactor", "Spend a reactor to restore health"),
            new Usage("restart", "Start over with the first ship"));

    private GalaxyNotation() {}

    @Override
    public Either<Rejection, GalaxyAction> parse(String line) {
        return Command.parse(line, USAGES).flatMap(command -> switch (command.arguments()
                .size()) {
            case 0 -> bare(command);
            case 1 -> withArgument(command);
            default -> command.verb().equals("set-galaxy") ? jump(command) : Either.left(command.mismatch(USAGES));
        });
    }

    private static Either<Rejection, GalaxyAction> bare(Command command) {
        return switch (command.verb()) {
            case "attack" -> Either.right(new GalaxyAction.Attack());
            case "grab" -> Either.right(new GalaxyAction.Grab());
            case "apply-reactor" -> Either.right(new GalaxyAction.ApplyReactor());
            case "restart" -> Either.right(new GalaxyAction.Restart());
            default -> Either.left(command.mismatch(USAGES));
        };
    }

    private static Either<Rejection, GalaxyAction> withArgument(Command command) {
        return switch (command.verb()) {
            case "set-galaxy" -> jump(command);
            case "grab" -> oneOf(command, "cargo", Cargo.values()).map(GalaxyAction.GrabOne::new);
            case "buy" -> ware(command).map(GalaxyAction.Buy::new);
            default -> Either.left(command.mismatch(USAGES));
        };
    }

    /** The game itself says "Home Galaxy", and a name that is not known may be several words. */
    private static Either<Rejection, GalaxyAction> jump(Command command) {
        Command named = new Command(command.verb(), List.of(command.arguments().mkString(" ")));
        return named.keyword(0).equals("home galaxy")
                ? Either.right(new GalaxyAction.Jump(Galaxy.HOME))
                : oneOf(named, "galaxy", Galaxy.values()).map(GalaxyAction.Jump::new);
    }

    private static Either<Rejection, Ware> ware(Command command) {
        return switch (command.keyword(0)) {
            case "armour" -> Either.right(Ware.ARMOR);
            case "luck" -> Either.left(Command.badArgument("Luck is not for sale. Choose strength, armor or reactor."));
            default -> oneOf(command, "ware", Ware.values());
        };
    }

    private static <T> Either<Rejection, T> oneOf(Command command, String what, T[] values) {
        String word = command.keyword(0);
        Seq<String> names = List.of(values).map(Text::nameOf);
        if (names.contains(word)) {
            return Either.right(values[names.indexOf(word)]);
        }
        String hint = Text.didYouMean(word, names);
        String choices = names.init().mkString(" Choose ", ", ", " or " + names.last() + ".");
        return Either.left(Command.badArgument("Unknown " + what + " "
                + Text.quote(command.arguments().head()) + "." + (hint.isEmpty() ? choices : hint)));
    }

    @Override
    public String format(GalaxyAction action) {
        if (action instanceof GalaxyAction.Jump jump) {
            return "set-galaxy " + Text.nameOf(jump.galaxy());
        } else if (action instanceof GalaxyAction.GrabOne one) {
            return "grab " + Text.nameOf(one.cargo());
        } else if (action instanceof GalaxyAction.Buy buy) {
            return "buy " + Text.nameOf(buy.ware());
        } else if (action instanceof GalaxyAction.Attack) {
            return "attack";
        } else if (action instanceof GalaxyAction.Grab) {
            return "grab";
        }
        return action instanceof GalaxyAction.ApplyReactor ? "apply-reactor" : "restart";
    }

    @Override
    public Seq<Usage> usages() {
        return USAGES;
    }
}
