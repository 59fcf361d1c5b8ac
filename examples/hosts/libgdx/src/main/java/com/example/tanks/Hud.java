package com.example.tanks;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.Texture.TextureFilter;
import com.badlogic.gdx.graphics.g2d.BitmapFont;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.graphics.glutils.ShapeRenderer;
import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.utils.Align;
import com.badlogic.gdx.utils.Disposable;
import games.referee.tank.PlayerTank;
import games.referee.tank.TankView;

/** The words: a panel to the right of the square field, and a banner over it while the game stands still. */
final class Hud implements Disposable {
    static final int WIDTH = 900;
    static final int HEIGHT = 650;
    private static final int MARGIN = 18;
    private static final int LINE = 24;

    private final ShapeRenderer shapes;
    private final SpriteBatch batch = new SpriteBatch();
    private final BitmapFont font = new BitmapFont();

    Hud(ShapeRenderer shapes) {
        this.shapes = shapes;
        font.getRegion().getTexture().setFilter(TextureFilter.Linear, TextureFilter.Linear);
    }

    void draw(Battle battle, Matrix4 projection) {
        if (!battle.isRunning()) {
            shapes.begin(ShapeRenderer.ShapeType.Filled);
            shapes.setColor(0, 0, 0, 0.8f);
            shapes.rect(0, HEIGHT / 2f - LINE, HEIGHT, 2 * LINE);
            shapes.end();
        }
        batch.setProjectionMatrix(projection);
        batch.begin();
        TankView view = battle.view();
        write(0, Color.WHITE, "Level " + view.level() + "   " + view.levelName());
        write(1, Color.WHITE, "Score " + view.score());
        write(2, Color.WHITE, "Enemies " + view.enemiesLeft());
        for (PlayerTank player : view.players()) {
            write(3 + player.id(), Field.colorOf(player), "Player " + player.id() + "   lives " + player.lives());
        }
        write(7, Color.LIGHT_GRAY, Controls.HELP);
        write(18, Color.ORANGE, battle.notice());
        if (!battle.isRunning()) {
            font.setColor(Color.WHITE);
            font.draw(batch, banner(battle), 0, (HEIGHT + font.getCapHeight()) / 2, HEIGHT, Align.center, false);
        }
        batch.end();
    }

    private static String banner(Battle battle) {
        return switch (battle.status().kind()) {
            case ONGOING -> "Paused. Press P to play.";
            case WON -> battle.config().versus() ? "Player " + (battle.status().side() + 1) + " wins." : "You win.";
            case DRAWN -> "A draw.";
            case LOST, ABANDONED -> "Game over.";
        };
    }

    private void write(int line, Color color, String text) {
        font.setColor(color);
        font.draw(
                batch,
                text,
                HEIGHT + MARGIN,
                HEIGHT - MARGIN - line * LINE,
                WIDTH - HEIGHT - 2 * MARGIN,
                Align.left,
                true);
    }

    @Override
    public void dispose() {
        batch.dispose();
        font.dispose();
    }
}
