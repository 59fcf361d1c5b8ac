package games.referee.harness.lab;

import games.referee.core.Text;
import games.referee.harness.Io;
import games.referee.harness.Style;
import games.referee.lab.Ending;
import games.referee.lab.Figure;
import games.referee.lab.Summary;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;

/** A simulation, or a sweep of them, for a terminal. */
record SimulationText(Io io, Seq<SimulationResult> all) {
    private static final int BAR_WIDTH = 24;
    private static final int SWEEP_BAR_WIDTH = 12;
    private static final int MOST_BARS = 12;

    void print(String title) {
        SimulationResult first = all.head();
        boolean isSweep = !first.trial().key().isEmpty();
        io.out(Style.BOLD.on(io, title) + ": " + Numbers.count(first.summary().games(), "game")
                + (isSweep ? " for each value," : "") + " from seed "
                + first.summary().seed() + "\n");
        if (isSweep) {
            printSweep();
        } else {
            printEndings(first.summary());
            printStandings(first, "");
            printLengths(first);
            printEvents(first);
            printNotable(first);
        }
        if (all.exists(SimulationResult::mayPeek)) {
            io.out("\n" + SimulationResult.PEEKS);
        }
        if (SimulationResult.endingsOf(all).contains(Ending.UNFINISHED)) {
            io.out("\nUnfinished games were stopped at "
                    + Numbers.count(first.summary().maxActions(), "action") + "; --max-actions changes that.");
        }
    }

    private void printEndings(Summary summary) {
        TextTable table = new TextTable("lrrbl").header("first side", "games", "share", "", "95% interval");
        for (Ending ending : SimulationResult.endingsOf(all)) {
            Figure rate = summary.rate(ending);
            table.row(
                    Text.nameOf(ending),
                    Numbers.count(summary.games(ending)),
                    Numbers.percent(rate.doubleValue()),
                    TextTable.bar(rate.doubleValue(), BAR_WIDTH),
                    Numbers.range(rate.interval()));
        }
        table.print(io);
    }

    private void printStandings(SimulationResult one, String titleEnd) {
        for (Standings standings : one.standings()) {
            TextTable table = new TextTable("lrblrl").header(standings.header());
            standings.rows().forEachWithIndex((row, number) -> {
                double wins = row.winRate().doubleValue();
                table.row(
                        Vector.of(standings.label(number), Numbers.percent(wins), TextTable.bar(wins, SWEEP_BAR_WIDTH))
                                .appendAll(standings.details(row)));
            });
            table.print(io, standings.title() + titleEnd);
        }
    }

    private void printLengths(SimulationResult one) {
        Histogram lengths = Histogram.of(Vector.of(one.summary()), MOST_BARS).head();
        TextTable table = new TextTable("rrb");
        long fullBar = Math.max(lengths.tallest(), lengths.leftOut());
        lengths.bars()
                .forEach(bar -> table.row(
                        Histogram.label(bar),
                        lengths.percent(bar.games()),
                        TextTable.bar((double) bar.games() / fullBar, BAR_WIDTH)));
        if (lengths.leftOut() > 0) {
            table.row(
                    "longer",
                    lengths.percent(lengths.leftOut()),
                    TextTable.bar((double) lengths.leftOut() / fullBar, BAR_WIDTH));
        }
        table.print(io, "Actions in a game: " + one.lengthsInWords());
    }

    private void printEvents(SimulationResult one) {
        TextTable table = new TextTable("lrr").header("", "times a game", "games with it");
        SimulationResult.eventsOf(all)
                .forEach(event -> table.row(
                        event, Numbers.mean(one.timesAGame(event)), Numbers.percent(one.shareOfGames(event))));
        if (!one.summary().eventCounts().isEmpty()) {
            table.print(io, "Events");
        }
    }

    private void printNotable(SimulationResult one) {
        TextTable table = new TextTable("lrrl")
                .header("", "actions", "seed", one.seating().rotates() ? "bots" : "");
        one.notable()
                .forEach(notable -> table.row(
                        notable.label(),
                        Numbers.count(notable.game().actions()),
                        String.valueOf(notable.game().seed()),
                        one.botsIn(notable)));
        table.print(io, "Notable games");
        io.out("\nTo watch one: " + one.playCommand() + "SEED");
    }

    private void printSweep() {
        Seq<Ending> others = SimulationResult.endingsOf(all).remove(Ending.WON);
        TextTable rates = new TextTable("lrbl" + "r".repeat(others.size() + 1))
                .header(Vector.of(all.head().trial().key(), "won", "", "95% interval")
                        .appendAll(others.map(Text::nameOf))
                        .append("actions"));
        for (SimulationResult one : all) {
            Figure wins = one.summary().winRate();
            rates.row(Vector.of(
                            one.trial().value(),
                            Numbers.percent(wins.doubleValue()),
                            TextTable.bar(wins.doubleValue(), SWEEP_BAR_WIDTH),
                            Numbers.range(wins.interval()))
                    .appendAll(others.map(
                            ending -> Numbers.percent(one.summary().rate(ending).doubleValue())))
                    .append(Numbers.mean(one.summary().lengths().mean().doubleValue())));
        }
        rates.print(io);
        all.forEach(one -> printStandings(one, ", with " + one.trial().label()));
        TextTable events = new TextTable("l" + "r".repeat(all.size()))
                .header(all.map(one -> one.trial().value())
                        .prepend(all.head().trial().key()));
        SimulationResult.eventsOf(all)
                .forEach(event -> events.row(
                        all.map(one -> Numbers.mean(one.timesAGame(event))).prepend(event)));
        events.print(io, "Events in a game");
        io.out("\n--report and --json also give the seeds of notable games.");
    }
}
