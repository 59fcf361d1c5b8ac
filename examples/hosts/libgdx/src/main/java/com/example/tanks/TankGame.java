package com.example.tanks;

import com.badlogic.gdx.Game;
import com.badlogic.gdx.Gdx;

/** The application, the same on every back end. */
final class TankGame extends Game {
    private final Battle battle;

    TankGame(Battle battle) {
        this.battle = battle;
    }

    @Override
    public void create() {
        Gdx.input.setInputProcessor(new Controls(battle));
        setScreen(new BattleScreen(battle));
    }

    @Override
    public void dispose() {
        getScreen().dispose();
    }
}
