package com.example.tanks;

import com.badlogic.gdx.graphics.glutils.ShapeRenderer;
import games.referee.tank.TankEvent;
import java.util.ArrayList;
import java.util.List;

/** Explosions. They are made from events and are no part of the game's state, so sounds would go here too. */
final class Blasts {
    private static final float SECONDS = 0.35f;

    private record Blast(int x, int y, int radius, double born) {}

    private final List<Blast> blasts = new ArrayList<>();
    private double now;

    void advance(float seconds, List<TankEvent> events) {
        now += seconds;
        blasts.removeIf(blast -> now - blast.born() >= SECONDS);
        for (TankEvent event : events) {
            if (event instanceof TankEvent.EnemyDestroyed it) {
                blasts.add(new Blast(it.x(), it.y(), 90, now));
            } else if (event instanceof TankEvent.PlayerDestroyed it) {
                blasts.add(new Blast(it.x(), it.y(), 130, now));
            } else if (event instanceof TankEvent.BaseDestroyed it) {
                blasts.add(new Blast(it.x(), it.y(), 160, now));
            } else if (event instanceof TankEvent.BlockDestroyed it) {
                blasts.add(new Blast(it.x(), it.y(), 50, now));
            } else if (event instanceof TankEvent.BlockHit it) {
                blasts.add(new Blast(it.x(), it.y(), 25, now));
            } else if (event instanceof TankEvent.EnemyHit it) {
                blasts.add(new Blast(it.x(), it.y(), 25, now));
            }
        }
    }

    void draw(ShapeRenderer shapes) {
        for (Blast blast : blasts) {
            float age = (float) (now - blast.born()) / SECONDS;
            shapes.setColor(1, 0.9f - 0.6f * age, 0.3f, 1 - age);
            shapes.circle(blast.x(), blast.y(), blast.radius() * (0.4f + 0.6f * age));
        }
    }
}
