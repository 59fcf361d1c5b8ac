package com.example.tanks;

import static java.util.Map.entry;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.InputAdapter;
import games.referee.tank.TankConfig;
import games.referee.tank.TankKey;
import java.util.Map;

/** What each key does. Referee's keyboard works out which of the held ones count. */
final class Controls extends InputAdapter {
    static final String HELP = """
            Arrows: drive    Space: fire
            Player two: WASD and F

            P: pause
            F5: save    F9: load
            Esc: close

            New game, while paused
            1: campaign
            2: campaign for two
            3: survival
            4: duel""";

    private static final Map<Integer, TankKey> TANK_KEYS = Map.ofEntries(
            entry(Keys.UP, TankKey.UP),
            entry(Keys.DOWN, TankKey.DOWN),
            entry(Keys.LEFT, TankKey.LEFT),
            entry(Keys.RIGHT, TankKey.RIGHT),
            entry(Keys.SPACE, TankKey.SPACE),
            entry(Keys.W, TankKey.W),
            entry(Keys.A, TankKey.A),
            entry(Keys.S, TankKey.S),
            entry(Keys.D, TankKey.D),
            entry(Keys.F, TankKey.F),
            entry(Keys.P, TankKey.P));

    private static final Map<Integer, TankConfig> NEW_GAMES = Map.of(
            Keys.NUM_1, TankConfig.campaign(),
            Keys.NUM_2, TankConfig.campaign().toBuilder().players(2).build(),
            Keys.NUM_3, TankConfig.survival(),
            Keys.NUM_4, TankConfig.duel());

    private final Battle battle;

    Controls(Battle battle) {
        this.battle = battle;
    }

    @Override
    public boolean keyDown(int key) {
        if (TANK_KEYS.containsKey(key)) {
            battle.press(TANK_KEYS.get(key));
        } else if (NEW_GAMES.containsKey(key) && !battle.isRunning()) {
            // The digits lie next to player two's keys, and a slip must not end a game.
            battle.start(NEW_GAMES.get(key), System.nanoTime());
        } else if (key == Keys.F5) {
            battle.save();
        } else if (key == Keys.F9) {
            battle.load();
        } else if (key == Keys.ESCAPE) {
            Gdx.app.exit();
        }
        return true;
    }

    @Override
    public boolean keyUp(int key) {
        if (TANK_KEYS.containsKey(key)) {
            battle.release(TANK_KEYS.get(key));
        }
        return true;
    }
}
