package games.referee.zombicide;

import games.referee.core.Command;
import games.referee.core.Notation;
import games.referee.core.Rejection;
import games.referee.core.Text;
import games.referee.core.Usage;
import games.referee.zombicide.ZombicideAction.*;
import games.referee.zombicide.ZombicideAction.Attack;
import games.referee.zombicide.ZombicideAction.Award;
import games.referee.zombicide.ZombicideAction.Choose;
import games.referee.zombicide.ZombicideAction.Damage;
import games.referee.zombicide.ZombicideAction.Discard;
import games.referee.zombicide.ZombicideAction.End;
import games.referee.zombicide.ZombicideAction.EndRound;
import games.referee.zombicide.ZombicideAction.Equip;
import games.referee.zombicide.ZombicideAction.Give;
import games.referee.zombicide.ZombicideAction.Grant;
import games.referee.zombicide.ZombicideAction.Heal;
import games.referee.zombicide.ZombicideAction.Join;
import games.referee.zombicide.ZombicideAction.Move;
import games.referee.zombicide.ZombicideAction.Remove;
import games.referee.zombicide.ZombicideAction.Search;
import games.referee.zombicide.ZombicideAction.Spawn;
import games.referee.zombicide.ZombicideAction.Spend;
import games.referee.zombicide.ZombicideAction.Stow;
import games.referee.zombicide.ZombicideAction.Swap;
import games.referee.zombicide.ZombicideAction.Use;
import games.referee.zombicide.ZombicideAction.Wound;
import games.referee.zombicide.ZombicideRejection.AmountOutOfRange;
import games.referee.zombicide.config.Limits;
import games.referee.zombicide.text.Words;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Either;

/** Actions as commands, such as {@code attack Ana z1 axe}. A name with spaces goes in double quotes. */
public final class ZombicideNotation implements Notation<ZombicideAction> {
    /** The notation. */
    public static final ZombicideNotation INSTANCE = new ZombicideNotation();

    private static final Seq<Usage> USAGES = List.of(
            new Usage("attack NAME ZOMBIE [WEAPON]", "Hit a zombie, unarmed if no weapon is named (1 action)"),
            new Usage("move NAME ZONE", "Walk to a neighbouring zone (1 action)"),
            new Usage("search NAME", "Find an item, once a round (1 action)"),
            new Usage("use NAME ITEM", "Use up food, water or a first-aid kit"),
            new Usage("equip NAME ITEM [for ITEM]", "Take an item in hand, or swap it for one that is (free)"),
            new Usage("stow NAME ITEM", "Put an item from a hand into the reserve (free)"),
            new Usage("discard NAME ITEM", "Throw an item away (free)"),
            new Usage("choose NAME SKILL", "Take one of the skills on offer"),
            new Usage("end-round", "Let the zombies act and arrive, and refill all actions"),
            new Usage("join NAME", "Host: add a survivor"),
            new Usage("give NAME ITEM", "Host: hand over an item"),
            new Usage("wound NAME [N]", "Host: give wounds"),
            new Usage("heal NAME [N]", "Host: heal wounds"),
            new Usage("award NAME N", "Host: give XP"),
            new Usage("spend NAME", "Host: take one action"),
            new Usage("grant NAME SKILL", "Host: give a skill, whatever the XP"),
            new Usage("spawn KIND ZONE", "Host: bring in a zombie"),
            new Usage("remove ZOMBIE", "Host: take a zombie off the board"),
            new Usage("damage ZOMBIE N [NAME]", "Host: wound a zombie; a kill is NAME's"),
            new Usage("end won|lost", "Host: end the game"));

    private ZombicideNotation() {}

    @Override
    public Seq<Usage> usages() {
        return USAGES;
    }

    @Override
    public Either<Rejection, ZombicideAction> parse(String line) {
        return Command.parse(line, USAGES).flatMap(ZombicideNotation::read);
    }

    private static Either<Rejection, ZombicideAction> read(Command command) {
        String name = command.arguments().headOption().getOrElse("");
        String second = command.keyword(1);
        return switch (command.verb() + "/" + command.arguments().size()) {
            case "attack/2" -> Either.right(new Attack(name, second));
            case "attack/3" -> Either.right(new Attack(name, second, command.keyword(2)));
            case "move/2" -> Either.right(new Move(name, second));
            case "search/1" -> Either.right(new Search(name));
            case "use/2" -> Either.right(new Use(name, second));
            case "equip/2" -> Either.right(new Equip(name, second));
            case "equip/4" ->
                command.keyword(2).equals("for")
                        ? Either.right(new Swap(name, second, command.keyword(3)))
                        : mismatch(command);
            case "stow/2" -> Either.right(new Stow(name, second));
            case "discard/2" -> Either.right(new Discard(name, second));
            case "choose/2" -> Either.right(new Choose(name, second));
            case "end-round/0" -> Either.right(new EndRound());
            case "join/1" -> Either.right(new Join(name));
            case "give/2" -> Either.right(new Give(name, second));
            case "wound/1" -> Either.right(new Wound(name, 1));
            case "wound/2" -> amount(second, Limits.AMOUNT).map(amount -> new Wound(name, amount));
            case "heal/1" -> Either.right(new Heal(name, 1));
            case "heal/2" -> amount(second, Limits.AMOUNT).map(amount -> new Heal(name, amount));
            case "award/2" -> amount(second, Limits.AMOUNT).map(amount -> new Award(name, amount));
            case "spend/1" -> Either.right(new Spend(name));
            case "grant/2" -> Either.right(new Grant(name, second));
            case "spawn/2" -> Either.right(new Spawn(command.keyword(0), second));
            case "remove/1" -> Either.right(new Remove(command.keyword(0)));
            case "damage/2", "damage/3" ->
                amount(second, Integer.MAX_VALUE)
                        .map(amount -> new Damage(
                                command.keyword(0),
                                amount,
                                command.arguments().drop(2).headOption()));
            case "end/1" -> end(command);
            default -> mismatch(command);
        };
    }

    private static Either<Rejection, ZombicideAction> end(Command command) {
        return switch (command.keyword(0)) {
            case "won" -> Either.right(new End(true));
            case "lost" -> Either.right(new End(false));
            case "round" -> Either.right(new EndRound());
            default -> Either.left(Command.badArgument("Write it as: end-round, end won or end lost."));
        };
    }

    private static Either<Rejection, ZombicideAction> mismatch(Command command) {
        Rejection mismatch = command.mismatch(USAGES);
        boolean maySplitName =
                !mismatch.code().equals(Command.UNKNOWN) && command.arguments().size() > 1;
        return Either.left(maySplitName ? Command.badArgument(mismatch.message() + Words.QUOTE_NAMES) : mismatch);
    }

    private static Either<Rejection, Integer> amount(String word, int most) {
        String digits = word.startsWith("-") || word.startsWith("+") ? word.substring(1) : word;
        if (digits.isEmpty() || !List.ofAll(digits.toCharArray()).forAll(c -> c >= '0' && c <= '9')) {
            return Either.left(
                    Command.badArgument("The amount must be a whole number, but is " + Text.quote(word) + "."));
        }
        try {
            return Either.right(Integer.parseInt(word));
        } catch (NumberFormatException tooLong) {
            return Either.left(new AmountOutOfRange(1, most));
        }
    }

    @Override
    public String format(ZombicideAction action) {
        if (action instanceof Attack a) {
            return line("attack", a.survivor(), a.zombie())
                    + a.weapon().map(id -> " " + Command.word(id)).getOrElse("");
        } else if (action instanceof Move a) {
            return line("move", a.survivor(), a.zone());
        } else if (action instanceof Search a) {
            return line("search", a.survivor());
        } else if (action instanceof Use a) {
            return line("use", a.survivor(), a.item());
        } else if (action instanceof Equip a) {
            return line("equip", a.survivor(), a.item());
        } else if (action instanceof Swap a) {
            return line("equip", a.survivor(), a.item(), "for", a.held());
        } else if (action instanceof Stow a) {
            return line("stow", a.survivor(), a.item());
        } else if (action instanceof Discard a) {
            return line("discard", a.survivor(), a.item());
        } else if (action instanceof Choose a) {
            return line("choose", a.survivor(), a.skill());
        } else if (action instanceof Join a) {
            return line("join", a.name());
        } else if (action instanceof Give a) {
            return line("give", a.survivor(), a.item());
        } else if (action instanceof Wound a) {
            return line("wound", a.survivor()) + " " + a.amount();
        } else if (action instanceof Heal a) {
            return line("heal", a.survivor()) + " " + a.amount();
        } else if (action instanceof Award a) {
            return line("award", a.survivor()) + " " + a.amount();
        } else if (action instanceof Spend a) {
            return line("spend", a.survivor());
        } else if (action instanceof Grant a) {
            return line("grant", a.survivor(), a.skill());
        } else if (action instanceof Spawn a) {
            return line("spawn", a.kind(), a.zone());
        } else if (action instanceof Remove a) {
            return line("remove", a.zombie());
        } else if (action instanceof Damage a) {
            return line("damage", a.zombie()) + " " + a.amount()
                    + a.by().map(name -> " " + Command.word(name)).getOrElse("");
        } else if (action instanceof End a) {
            return a.won() ? "end won" : "end lost";
        }
        return "end-round";
    }

    private static String line(String... words) {
        return List.of(words).map(Command::word).mkString(" ");
    }
}
