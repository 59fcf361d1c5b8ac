package com.example.tanks;

import com.badlogic.gdx.ScreenAdapter;
import com.badlogic.gdx.graphics.glutils.ShapeRenderer;
import com.badlogic.gdx.utils.ScreenUtils;
import com.badlogic.gdx.utils.viewport.FitViewport;
import com.badlogic.gdx.utils.viewport.Viewport;

/** Each frame, lets time pass in the battle and draws it. */
final class BattleScreen extends ScreenAdapter {
    private final Battle battle;
    private final Viewport viewport = new FitViewport(Hud.WIDTH, Hud.HEIGHT);
    private final ShapeRenderer shapes = new ShapeRenderer();
    private final Field field = new Field(shapes);
    private final Blasts blasts = new Blasts();
    private final Hud hud = new Hud(shapes);

    BattleScreen(Battle battle) {
        this.battle = battle;
    }

    @Override
    public void render(float seconds) {
        blasts.advance(seconds, battle.advance(Math.round(seconds * 1_000_000)));

        ScreenUtils.clear(0.08f, 0.09f, 0.11f, 1);
        shapes.setProjectionMatrix(viewport.getCamera().combined);
        field.draw(battle.frame(), battle.config(), blasts);
        hud.draw(battle, viewport.getCamera().combined);
    }

    @Override
    public void resize(int width, int height) {
        viewport.update(width, height, true);
    }

    @Override
    public void pause() {
        battle.pause();
    }

    @Override
    public void dispose() {
        shapes.dispose();
        hud.dispose();
    }
}
