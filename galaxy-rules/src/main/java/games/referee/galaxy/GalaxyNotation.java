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
            new Usage("restart", "Start over with the first ship"),
            new Usage("damage ship|enemy N", "Host: take health from a ship"),
            new Usage("repair N", "Host: restore your health"),
            new Usage("give crystal|reactor", "Host: put an item in your hold"),
            new Usage("take crystal|reactor", "Host: take an item out of your hold"),
            new Usage("set-stat strength|armor|luck N", "Host: set a stat of your ship"),
            new Usage("end won|lost", "Host: end the game"));

    private GalaxyNotation() {}

    @Override
    public Either<Rejection, GalaxyAction> parse(String line) {
        return Command.parse(line, USAGES)
                .flatMap(command -> switch (command.arguments().size()) {
                    case 0 -> bare(command);
                    case 1 -> withArgument(command);
                    default -> command.verb().equals("set-galaxy") ? jump(command) : withNumber(command);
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
            case "repair" -> number(command).map(GalaxyAction.Heal::new);
            case "give" -> oneOf(command, "cargo", Cargo.values()).map(GalaxyAction.Give::new);
            case "take" -> oneOf(command, "cargo", Cargo.values()).map(GalaxyAction.Take::new);
            case "end" ->
                List.of("won", "lost").contains(command.keyword(0))
                        ? Either.right(new GalaxyAction.End(command.keyword(0).equals("won")))
                        : Either.left(command.mismatch(USAGES));
            default -> Either.left(command.mismatch(USAGES));
        };
    }

    private static Either<Rejection, GalaxyAction> withNumber(Command command) {
        if (command.arguments().size() == 2 && command.verb().equals("damage")) {
            return oneOf(command, "target", Target.values())
                    .flatMap(target -> number(command).map(amount -> new GalaxyAction.Damage(target, amount)));
        } else if (command.arguments().size() == 2 && command.verb().equals("set-stat")) {
            Either<Rejection, Stat> named = command.keyword(0).equals("armour")
                    ? Either.right(Stat.ARMOR)
                    : oneOf(command, "stat", Stat.values());
            return named.flatMap(stat -> number(command).map(value -> new GalaxyAction.SetStat(stat, value)));
        }
        return Either.left(command.mismatch(USAGES));
    }

    /** The last argument. */
    private static Either<Rejection, Integer> number(Command command) {
        String word = command.arguments().last();
        try {
            return Either.right(Integer.parseInt(word));
        } catch (NumberFormatException e) {
            return Either.left(Command.badArgument(
                    "N must be a whole number up to " + Integer.MAX_VALUE + ", but is " + Text.quote(word) + "."));
        }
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
        } else if (action instanceof GalaxyAction.Damage damage) {
            return "damage " + Text.nameOf(damage.target()) + " " + damage.amount();
        } else if (action instanceof GalaxyAction.Heal heal) {
            return "repair " + heal.amount();
        } else if (action instanceof GalaxyAction.Give give) {
            return "give " + Text.nameOf(give.cargo());
        } else if (action instanceof GalaxyAction.Take take) {
            return "take " + Text.nameOf(take.cargo());
        } else if (action instanceof GalaxyAction.SetStat set) {
            return "set-stat " + Text.nameOf(set.stat()) + " " + set.value();
        } else if (action instanceof GalaxyAction.End end) {
            return end.won() ? "end won" : "end lost";
        }
        return action instanceof GalaxyAction.ApplyReactor ? "apply-reactor" : "restart";
    }

    @Override
    public Seq<Usage> usages() {
        return USAGES;
    }
}
