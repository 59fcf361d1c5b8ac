package games.referee.zombicide.text;

import games.referee.zombicide.HistoryEntry;
import games.referee.zombicide.ZombicideNarrator;
import io.vavr.collection.Seq;

/** The answer to the {@code history} query. */
public final class HistoryText {
    private static final long SECONDS_A_DAY = 86_400;

    private HistoryText() {}

    public static String tell(Seq<HistoryEntry> history) {
        return history.map(HistoryText::line).mkString("\n");
    }

    private static String line(HistoryEntry entry) {
        String when = entry.time().map(time -> " (" + utc(time) + ")").getOrElse("");
        return "Round " + entry.round() + ": " + ZombicideNarrator.INSTANCE.narrate(entry.event()) + when;
    }

    /** A time from 1970 on. It is worked out here because the browser has no {@code java.time}. */
    static String utc(long epochMillis) {
        long day = epochMillis / 1000 / SECONDS_A_DAY;
        long second = epochMillis / 1000 % SECONDS_A_DAY;
        int year = 1970;
        int month = 1;
        while (day >= daysIn(year, month)) {
            day -= daysIn(year, month);
            year += month / 12;
            month = month % 12 + 1;
        }
        return year + "-" + twoDigits(month) + "-" + twoDigits(day + 1) + " " + twoDigits(second / 3600) + ":"
                + twoDigits(second / 60 % 60) + ":" + twoDigits(second % 60) + " UTC";
    }

    private static int daysIn(int year, int month) {
        return switch (month) {
            case 2 -> year % 4 == 0 && (year % 100 != 0 || year % 400 == 0) ? 29 : 28;
            case 4, 6, 9, 11 -> 30;
            default -> 31;
        };
    }

    private static String twoDigits(long number) {
        return (number < 10 ? "0" : "") + number;
    }
}
