package games.referee.zombicide.text;

import games.referee.core.Command;
import games.referee.core.Status;
import games.referee.core.Text;
import games.referee.zombicide.Owed;
import games.referee.zombicide.SurvivorView;
import games.referee.zombicide.ZombicideConfig;
import games.referee.zombicide.ZombicideView;
import games.referee.zombicide.Zombie;
import games.referee.zombicide.ZombieKind;
import games.referee.zombicide.Zone;
import games.referee.zombicide.play.Rulebook;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;

/** The game as text: each survivor's card, the zombies by zone, and what is owed. */
public final class Board {
    private static final int WIDTH = 80;
    private static final int LABEL_WIDTH = 12;

    private Board() {}

    public static String draw(ZombicideConfig config, ZombicideView view, Status status) {
        Seq<String> owed = status.isOver() ? List.empty() : view.owed().map(Board::debt);
        return Vector.of(heading(config, view, status))
                .appendAll(view.survivors().map(survivor -> card(config, survivor)))
                .append(zombies(config, view))
                .append(kinds(config))
                .append(owed.mkString("\n"))
                .filter(part -> !part.isEmpty())
                .mkString("\n\n");
    }

    private static String heading(ZombicideConfig config, ZombicideView view, Status status) {
        String start = "Round " + view.round() + ", level " + Words.title(view.level());
        if (status.isOver()) {
            return start + ": the game is " + Text.nameOf(status.kind());
        }
        int arrivals = config.arrivals().at(view.level());
        int percent = 10 * config.hitTenths().at(view.level());
        return arrivals == 0 && view.zombies().isEmpty()
                ? start
                : start + ": zombies hit " + percent + "% of the time, and " + arrivals + " more will arrive";
    }

    private static String card(ZombicideConfig config, SurvivorView survivor) {
        String place = config.zones().size() > 1 ? ", at the " + survivor.zone() : "";
        String goal = config.endless() ? "" : "/" + config.winXp();
        String title = survivor.name() + ": " + Words.title(survivor.level()) + ", " + survivor.xp() + goal + " XP";
        if (!survivor.alive()) {
            return title + ", dead";
        }
        int load = survivor.hands().size() + survivor.reserve().size();
        Seq<String> hands = survivor.hands().padTo(survivor.handLimit(), "(empty)");
        return List.of(
                        title + ", wounds " + survivor.wounds() + "/" + survivor.woundLimit() + ", items " + load + "/"
                                + survivor.capacity() + place,
                        row("actions", actions(config, survivor)),
                        row("hands", hands),
                        row("reserve", survivor.reserve()),
                        row("skills", survivor.skills()),
                        row("potential", survivor.potentialSkills()))
                .mkString("\n");
    }

    private static Seq<String> actions(ZombicideConfig config, SurvivorView survivor) {
        Seq<String> parts = List.of(survivor.actionsLeft() + " left");
        if (survivor.freeMovesLeft() > 0 && config.zones().size() > 1) {
            parts = parts.append(Words.count(survivor.freeMovesLeft(), "free move"));
        } else if (survivor.freeMovesLeft() > 0 && survivor.searchesLeft() > 0) {
            parts = parts.append("a free search");
        }
        return survivor.searchesLeft() < config.searches() ? parts.append("has searched") : parts;
    }

    private static String zombies(ZombicideConfig config, ZombicideView view) {
        if (config.zones().size() == 1 && view.zombies().isEmpty()) {
            return "No zombies.";
        }
        return config.zones()
                .map(zone -> {
                    Seq<String> present = view.zombies()
                            .filter(zombie -> zombie.zone().equals(zone.id()))
                            .map(Board::zombie);
                    return row(zone.id(), present);
                })
                .prepend("Zombies")
                .appendAll(
                        config.zones().size() == 1
                                ? List.empty()
                                : List.of("", "Streets")
                                        .appendAll(config.zones().map(Board::ways)))
                .mkString("\n");
    }

    /** The numbers of each kind, where there are others than walkers. */
    private static String kinds(ZombicideConfig config) {
        return config.zombieKinds().isEmpty()
                ? ""
                : Rulebook.kindsOf(config)
                        .toList()
                        .map(kind -> row(kind._1(), numbers(kind._2())))
                        .prepend("Kinds")
                        .mkString("\n");
    }

    private static Seq<String> numbers(ZombieKind kind) {
        return List.of(
                "dies of " + Words.count(kind.woundLimit(), "wound"),
                Words.count(kind.actions(), "action"),
                "hits for " + kind.damage(),
                kind.xp() + " XP");
    }

    private static String ways(Zone zone) {
        return row(zone.id(), zone.neighbours()) + (zone.spawn() ? " (zombies arrive at the " + zone.id() + ")" : "");
    }

    private static String zombie(Zombie zombie) {
        Seq<String> notes = List.of(
                        zombie.kind().equals(ZombieKind.WALKER) ? "" : zombie.kind(),
                        zombie.wounds() > 0 ? Words.count(zombie.wounds(), "wound") : "",
                        zombie.stunned() ? "stunned" : "")
                .filter(note -> !note.isEmpty());
        return zombie.id() + (notes.isEmpty() ? "" : notes.mkString(" (", ", ", ")"));
    }

    private static String debt(Owed owed) {
        String name = Command.word(owed.survivor());
        if (owed instanceof Owed.SkillChoice choice) {
            return "Owed: choose " + name + " " + Words.oneOf(choice.options());
        }
        return "Owed: discard " + name + " ITEM (" + Words.count(((Owed.Discard) owed).count(), "item") + " too many)";
    }

    /** A label and its values, wrapped under one another. */
    private static String row(String label, Seq<String> values) {
        StringBuilder row = new StringBuilder("  " + label + " ".repeat(Math.max(1, LABEL_WIDTH - label.length())));
        int lineStart = 0;
        String separator = "";
        for (String value : values.isEmpty() ? List.of("-") : values) {
            if (!separator.isEmpty() && row.length() - lineStart + value.length() + 3 > WIDTH) {
                lineStart = row.length() + 2;
                separator = ",\n" + " ".repeat(LABEL_WIDTH + 2);
            }
            row.append(separator).append(value);
            separator = ", ";
        }
        return row.toString();
    }
}
