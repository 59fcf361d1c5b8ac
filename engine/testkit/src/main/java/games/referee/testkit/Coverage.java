package games.referee.testkit;

/** What a run of {@link Laws} reached. Assert on it, so that the laws cannot pass by reaching nothing. */
public final class Coverage {
    int states;
    int rejections;
    int finishedGames;
    int oddsChecked;
    int mergedOddsChecked;
    int redeals;

    Coverage() {}

    /** The states that were checked. */
    public int states() {
        return states;
    }

    /** The actions that were tried and rejected. */
    public int rejections() {
        return rejections;
    }

    /** The games that were played to their end. */
    public int finishedGames() {
        return finishedGames;
    }

    /** The actions whose outcomes were walked. Those with more than 200 branches are passed over. */
    public int oddsChecked() {
        return oddsChecked;
    }

    /** The actions whose odds were counted both merged and unmerged. */
    public int mergedOddsChecked() {
        return mergedOddsChecked;
    }

    /** The redeals that were checked. */
    public int redeals() {
        return redeals;
    }

    @Override
    public String toString() {
        return states + " states, " + rejections + " rejections, " + finishedGames + " finished games, " + oddsChecked
                + " actions' odds";
    }
}
