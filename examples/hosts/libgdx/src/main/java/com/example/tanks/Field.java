package com.example.tanks;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.glutils.ShapeRenderer;
import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.math.Vector2;
import games.referee.core.grid.Direction;
import games.referee.tank.EnemyTank;
import games.referee.tank.PlayerTank;
import games.referee.tank.PowerUp;
import games.referee.tank.Shell;
import games.referee.tank.TankConfig;
import games.referee.tank.TankView;
import games.referee.tank.WornBlock;
import java.util.Map;

/** Draws the field from a view, in plain shapes. To use sprites, change this class alone. */
final class Field {
    private static final Map<Character, Color> GROUND = Map.of(
            'O', Color.valueOf("b5593a"),
            'X', Color.valueOf("8d949e"),
            'S', Color.valueOf("2f6fb5"),
            'I', Color.valueOf("b9dcea"),
            'B', Color.valueOf("d9a8f0"));
    private static final Map<Character, Color> TREETOPS = Map.of('F', Color.valueOf("2c7a3c"));
    private static final Map<String, Color> ENEMIES = Map.of(
            "rapid", Color.valueOf("ff9a3d"), "strong", Color.valueOf("e5484d"), "heavy", Color.valueOf("a070e0"));

    private final ShapeRenderer shapes;

    Field(ShapeRenderer shapes) {
        this.shapes = shapes;
    }

    static Color colorOf(PlayerTank player) {
        return player.id() == 1 ? Color.GOLD : Color.CYAN;
    }

    void draw(Frame frame, TankConfig config, Blasts blasts) {
        TankView view = frame.now();
        int cell = config.cellSize();
        int width = view.grid().head().length() * cell;
        int height = view.grid().size() * cell;

        // From here on places are the rules' own, in which y grows downward.
        float scale = (float) Hud.HEIGHT / Math.max(width, height);
        shapes.setTransformMatrix(new Matrix4()
                .translate((Hud.HEIGHT - width * scale) / 2, (Hud.HEIGHT + height * scale) / 2, 0)
                .scale(scale, -scale, 1));
        Gdx.gl.glEnable(GL20.GL_BLEND);
        shapes.begin(ShapeRenderer.ShapeType.Filled);

        shapes.setColor(
                switch (view.background()) {
                    case DIRT -> Color.valueOf("332a22");
                    case GRASS -> Color.valueOf("222f22");
                    case ROCKS -> Color.valueOf("292b30");
                });
        shapes.rect(0, 0, width, height);
        cells(view, GROUND, cell);
        for (WornBlock block : view.wornBlocks()) {
            shapes.setColor(0, 0, 0, 1 - (float) block.hitsLeft() / config.blockHits());
            shapes.rect((float) block.column() * cell, (float) block.row() * cell, cell, cell);
        }
        for (EnemyTank enemy : view.enemies()) {
            Color color = view.freezeTicks() > 0 ? Color.SKY : ENEMIES.getOrDefault(enemy.kind(), Color.LIGHT_GRAY);
            tank(frame.placeOf(enemy), enemy.facing(), color, config.tankSize());
        }
        for (PlayerTank player : view.players()) {
            if (player.isAlive() && !view.hiddenPlayers().contains(player.id())) {
                player(frame.placeOf(player), player, config.tankSize());
            }
        }
        cells(view, TREETOPS, cell);
        view.powerUps().forEach(powerUp -> powerUp(powerUp, config.powerUps().size()));
        shapes.setColor(Color.WHITE);
        for (Shell shell : view.shells()) {
            Vector2 place = frame.placeOf(shell);
            shapes.circle(place.x, place.y, config.shellSize() * 0.8f);
        }
        blasts.draw(shapes);

        shapes.end();
        shapes.identity();
    }

    private void cells(TankView view, Map<Character, Color> colors, float size) {
        view.grid().forEachWithIndex((glyphs, row) -> {
            for (int column = 0; column < glyphs.length(); column++) {
                Color color = colors.get(glyphs.charAt(column));
                if (color != null) {
                    shapes.setColor(color);
                    shapes.rect(column * size + 2, row * size + 2, size - 4, size - 4);
                }
            }
        });
    }

    private void player(Vector2 place, PlayerTank player, float size) {
        if (player.shieldTicks() > 0) {
            shapes.setColor(1, 1, 1, 0.3f);
            shapes.circle(place.x, place.y, size * 0.75f);
        }
        tank(place, player.facing(), colorOf(player), size);
    }

    private void tank(Vector2 place, Direction facing, Color color, float size) {
        Color dark = color.cpy().lerp(Color.BLACK, 0.5f);
        var ahead = new Vector2(facing.dx(), facing.dy()).scl(size / 2);
        shapes.setColor(dark);
        shapes.rectLine(place.cpy().sub(ahead), place.cpy().add(ahead), size);
        shapes.setColor(color);
        shapes.rectLine(place.cpy().mulAdd(ahead, -0.9f), place.cpy().mulAdd(ahead, 0.7f), size * 0.62f);
        shapes.setColor(dark);
        shapes.circle(place.x, place.y, size * 0.2f);
        shapes.setColor(Color.WHITE);
        shapes.rectLine(place, place.cpy().mulAdd(ahead, 1.1f), size * 0.12f);
    }

    private void powerUp(PowerUp powerUp, float size) {
        shapes.setColor(Color.WHITE);
        shapes.circle(powerUp.x(), powerUp.y(), size / 2);
        shapes.setColor(
                switch (powerUp.kind()) {
                    case SHIELD -> Color.ROYAL;
                    case FREEZE -> Color.SKY;
                    case BOMB -> Color.BLACK;
                    case LIFE -> Color.SCARLET;
                    case STAR -> Color.GOLD;
                });
        shapes.circle(powerUp.x(), powerUp.y(), size * 0.38f);
    }
}
