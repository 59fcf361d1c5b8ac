package games.referee.dungeon.play;

import games.referee.dungeon.levels.FloorPlan;

/** How far the player sees: a disc, with its edge included. */
final class Disc {
    final int radius;
    final boolean hasShadows;

    /** How far the disc reaches to each side, by distance from its middle row. */
    final int[] halfWidths;

    Disc(int radius, boolean hasShadows) {
        this.radius = radius;
        this.hasShadows = hasShadows;
        this.halfWidths = new int[radius + 1];
        int dx = radius;
        for (int dy = 0; dy <= radius; dy++) {
            while (dx * dx + dy * dy > radius * radius) {
                dx--;
            }
            halfWidths[dy] = dx;
        }
    }

    Field from(int eye, FloorPlan plan, Changes changes) {
        return new Field(this, eye, plan, hasShadows ? new Shadows(radius, eye, plan, changes) : null);
    }
}
