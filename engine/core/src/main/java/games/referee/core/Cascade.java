package games.referee.core;

/**
 * How far one event or effect has gone in setting off host actions.
 *
 * @param depth how many answers are being carried out, one within another
 * @param actions how many actions there have been in all
 */
record Cascade(int depth, int actions) {
    static final int MAX_DEPTH = 64;
    static final int MAX_ACTIONS = 10_000;
}
