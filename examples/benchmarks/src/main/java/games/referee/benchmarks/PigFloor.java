package games.referee.benchmarks;

import games.referee.pig.PigState;

/** What {@link PigPlay} does, in place, with no events and no allocation. */
final class PigFloor {
    final FloorDice dice;
    private int moverScore;
    private int otherScore;
    private int side;
    private int turnTotal;

    PigFloor(long seed) {
        dice = new FloorDice(seed);
    }

    int play(int steps) {
        int mover = moverScore;
        int other = otherScore;
        int toMove = side;
        int total = turnTotal;
        for (int i = 0; i < steps; i++) {
            if (other >= PigPlay.GOAL) {
                mover = 0;
                other = 0;
                toMove = 0;
            }
            if (total < PigPlay.HOLD_AT) {
                int face = dice.die(6);
                if (face == 1) {
                    total = 0;
                } else {
                    total += face;
                    if (mover + total < PigPlay.GOAL) {
                        continue;
                    }
                }
            }
            int banked = mover + total;
            mover = other;
            other = banked;
            toMove ^= 1;
            total = 0;
        }
        moverScore = mover;
        otherScore = other;
        side = toMove;
        turnTotal = total;
        return mover;
    }

    PigState position() {
        return side == 0
                ? new PigState(moverScore, otherScore, 0, turnTotal)
                : new PigState(otherScore, moverScore, 1, turnTotal);
    }
}
