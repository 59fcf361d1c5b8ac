package games.referee.pig;

/** What can happen. */
public sealed interface PigEvent {
    record Rolled(int side, int face, int turnTotal) implements PigEvent {}

    record Busted(int side, int lost) implements PigEvent {}

    record Banked(int side, int points, int score) implements PigEvent {}
}
