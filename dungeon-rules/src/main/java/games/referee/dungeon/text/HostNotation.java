package games.referee.dungeon.text;

import games.referee.core.Command;
import games.referee.core.Usage;
import games.referee.core.grid.Position;
import games.referee.dungeon.DungeonAction;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;

/** The host's actions as text. */
public final class HostNotation {
    public static final Seq<Usage> USAGES = Vector.of(
            new Usage("spawn KIND X,Y", "Host: put an enemy in the cell at column X and row Y, from 0"),
            new Usage("remove X,Y", "Host: take away the enemy in a cell, or else the item"),
            new Usage("damage X,Y N", "Host: take N HP from the creature in a cell"),
            new Usage("heal X,Y N", "Host: give N HP to the creature in a cell"),
            new Usage("place ITEM X,Y", "Host: lay an item in a cell"),
            new Usage("give ITEM", "Host: hand the player an item"),
            new Usage("set-cell X,Y NAME", "Host: change a cell, as to floor, wall, door or trap"),
            new Usage("teleport [X,Y] X,Y", "Host: move the player, or the creature in the first cell"),
            new Usage("end won|lost", "Host: end the game"));

    private HostNotation() {}

    /** None if the command is not a host action, or not written as its usage says. */
    public static Option<DungeonAction> parse(Command command) {
        return switch (command.arguments().size()) {
            case 1 -> parse(command.verb(), command.keyword(0));
            case 2 -> parse(command.verb(), command.keyword(0), command.keyword(1));
            default -> Option.none();
        };
    }

    private static Option<DungeonAction> parse(String verb, String word) {
        return switch (verb) {
            case "remove" -> cell(word).map(at -> new DungeonAction.Remove(at.x(), at.y()));
            case "give" -> Option.some(new DungeonAction.Give(word));
            case "teleport" -> cell(word).map(to -> new DungeonAction.Teleport(to.x(), to.y()));
            case "end" ->
                Option.when(word.equals("won") || word.equals("lost"), new DungeonAction.End(word.equals("won")));
            default -> Option.none();
        };
    }

    private static Option<DungeonAction> parse(String verb, String first, String second) {
        return switch (verb) {
            case "spawn" -> cell(second).map(at -> new DungeonAction.Spawn(first, at.x(), at.y()));
            case "damage" ->
                cell(first).flatMap(at -> number(second).map(hp -> new DungeonAction.Damage(at.x(), at.y(), hp)));
            case "heal" ->
                cell(first).flatMap(at -> number(second).map(hp -> new DungeonAction.Heal(at.x(), at.y(), hp)));
            case "place" -> cell(second).map(at -> new DungeonAction.Place(first, at.x(), at.y()));
            case "set-cell" -> cell(first).map(at -> new DungeonAction.SetCell(at.x(), at.y(), second));
            case "teleport" ->
                cell(first)
                        .flatMap(from ->
                                cell(second).map(to -> new DungeonAction.Teleport(Option.some(from), to.x(), to.y())));
            default -> Option.none();
        };
    }

    private static Option<Position> cell(String word) {
        List<Option<Integer>> parts = List.of(word.split(",", -1)).map(HostNotation::number);
        return Option.sequence(parts)
                .filter(both -> both.size() == 2)
                .map(both -> new Position(both.head(), both.last()));
    }

    private static Option<Integer> number(String word) {
        try {
            return Option.some(Integer.parseInt(word));
        } catch (NumberFormatException e) {
            return Option.none();
        }
    }

    /** What follows the verb, with a space before it; empty if it is not a host action. */
    public static String arguments(DungeonAction action) {
        if (action instanceof DungeonAction.Spawn a) {
            return " " + Command.word(a.kind()) + at(a.x(), a.y());
        } else if (action instanceof DungeonAction.Remove a) {
            return at(a.x(), a.y());
        } else if (action instanceof DungeonAction.Damage a) {
            return at(a.x(), a.y()) + " " + a.amount();
        } else if (action instanceof DungeonAction.Heal a) {
            return at(a.x(), a.y()) + " " + a.amount();
        } else if (action instanceof DungeonAction.Place a) {
            return " " + Command.word(a.item()) + at(a.x(), a.y());
        } else if (action instanceof DungeonAction.Give a) {
            return " " + Command.word(a.item());
        } else if (action instanceof DungeonAction.SetCell a) {
            return at(a.x(), a.y()) + " " + Command.word(a.kind());
        } else if (action instanceof DungeonAction.Teleport a) {
            return a.from().map(from -> at(from.x(), from.y())).getOrElse("") + at(a.x(), a.y());
        } else if (action instanceof DungeonAction.End a) {
            return a.won() ? " won" : " lost";
        }
        return "";
    }

    private static String at(int x, int y) {
        return " " + x + "," + y;
    }
}
