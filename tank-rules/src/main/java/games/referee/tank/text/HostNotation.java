package games.referee.tank.text;

import games.referee.core.Command;
import games.referee.core.Usage;
import games.referee.core.grid.Position;
import games.referee.tank.TankAction;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;

/** The host's actions as text. */
public final class HostNotation {
    public static final Seq<Usage> USAGES = Vector.of(
            new Usage("spawn KIND X,Y", "Host: put an enemy in the cell at column X and row Y, from 0"),
            new Usage("damage X,Y N", "Host: deal N hits to each tank in a cell"),
            new Usage("drop KIND X,Y", "Host: lay a power-up in a cell"),
            new Usage("set-cell X,Y NAME", "Host: change a cell, as to empty, water or forest"),
            new Usage("end won|lost", "Host: end the game"));

    private HostNotation() {}

    /** None if the command is not a host action, or not written as its usage says. */
    public static Option<TankAction> parse(Command command) {
        String first = command.keyword(0);
        String second = command.keyword(1);
        if (command.arguments().size() != (command.verb().equals("end") ? 1 : 2)) {
            return Option.none();
        }
        return switch (command.verb()) {
            case "spawn" -> cell(second).map(at -> new TankAction.Spawn(first, at.x(), at.y()));
            case "damage" ->
                cell(first).flatMap(at -> number(second).map(hits -> new TankAction.Damage(at.x(), at.y(), hits)));
            case "drop" -> cell(second).map(at -> new TankAction.Drop(first, at.x(), at.y()));
            case "set-cell" -> cell(first).map(at -> new TankAction.SetCell(at.x(), at.y(), second));
            case "end" ->
                Option.when(first.equals("won") || first.equals("lost"), new TankAction.End(first.equals("won")));
            default -> Option.none();
        };
    }

    private static Option<Position> cell(String word) {
        int comma = word.indexOf(',');
        return number(word.substring(0, Math.max(0, comma)))
                .flatMap(x -> number(word.substring(comma + 1)).map(y -> new Position(x, y)));
    }

    public static Option<Integer> number(String word) {
        try {
            return Option.some(Integer.parseInt(word));
        } catch (NumberFormatException e) {
            return Option.none();
        }
    }

    /** What follows the verb, with a space before it; empty if it is not a host action. */
    public static String arguments(TankAction action) {
        if (action instanceof TankAction.Spawn spawn) {
            return " " + Command.word(spawn.kind()) + " " + spawn.x() + "," + spawn.y();
        } else if (action instanceof TankAction.Damage damage) {
            return " " + damage.x() + "," + damage.y() + " " + damage.amount();
        } else if (action instanceof TankAction.Drop drop) {
            return " " + Command.word(drop.kind()) + " " + drop.x() + "," + drop.y();
        } else if (action instanceof TankAction.SetCell change) {
            return " " + change.x() + "," + change.y() + " " + Command.word(change.kind());
        } else if (action instanceof TankAction.End end) {
            return end.won() ? " won" : " lost";
        }
        return "";
    }
}
