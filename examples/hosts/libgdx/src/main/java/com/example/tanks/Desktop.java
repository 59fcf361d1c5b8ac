package com.example.tanks;

import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3WindowAdapter;
import java.nio.file.Path;

/** Opens the game in a window. The one argument, if any, is the file to save to. */
public final class Desktop {
    private Desktop() {}

    public static void main(String[] args) {
        var game = new TankGame(new Battle(Path.of(args.length > 0 ? args[0] : "tanks-save.json")));

        var window = new Lwjgl3ApplicationConfiguration();
        window.setTitle("Tanks");
        window.setWindowedMode(Hud.WIDTH, Hud.HEIGHT);
        window.setBackBufferConfig(8, 8, 8, 8, 0, 0, 4);
        window.setForegroundFPS(240);
        window.disableAudio(true);
        window.setWindowListener(new Lwjgl3WindowAdapter() {
            @Override
            public void focusLost() {
                game.pause();
            }
        });
        new Lwjgl3Application(game, window);
    }
}
