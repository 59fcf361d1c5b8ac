package games.referee.zombicide;

import games.referee.core.Status;
import games.referee.zombicide.ZombicideEvent.GameLevelChanged;
import games.referee.zombicide.ZombicideEvent.GameLost;
import games.referee.zombicide.ZombicideEvent.GameWon;
import games.referee.zombicide.ZombicideEvent.RoundStarted;
import games.referee.zombicide.ZombicideEvent.ZombieArrived;
import io.vavr.control.Option;

/** How far a game has come: the part of a state that most actions leave alone, and so share. */
record Clock(int round, Level level, int zombiesArrived, Status status, History history) {
    static final Clock START = new Clock(1, Level.BLUE, 0, Status.ONGOING, History.EMPTY);

    Clock in(int newRound, int arrived) {
        return new Clock(newRound, level, arrived, status, history);
    }

    /** The clock follows the events, so the history cannot miss a change of level or the end. */
    Clock after(ZombicideEvent event, Option<Long> startedAt) {
        if (event instanceof RoundStarted started) {
            return in(started.round(), zombiesArrived);
        } else if (event instanceof ZombieArrived) {
            return in(round, zombiesArrived + 1);
        }
        History longer = history.after(round, event, startedAt);
        if (longer.size() == history.size()) {
            return this;
        }
        Level newLevel = event instanceof GameLevelChanged changed ? changed.to() : level;
        Status newStatus = event instanceof GameWon ? Status.WON : event instanceof GameLost ? Status.LOST : status;
        return new Clock(round, newLevel, zombiesArrived, newStatus, longer);
    }
}
