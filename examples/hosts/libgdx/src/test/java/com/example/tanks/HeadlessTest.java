package com.example.tanks;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.InputProcessor;
import com.badlogic.gdx.backends.headless.HeadlessApplication;
import com.badlogic.gdx.backends.headless.mock.input.MockInput;
import com.badlogic.gdx.graphics.GL20;
import games.referee.core.Status;
import java.lang.reflect.Proxy;
import java.nio.IntBuffer;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the whole application in libGDX's own loop, with no screen. */
class HeadlessTest {
    @Test
    void aGameIsDrawnWonSavedAndClosed(@TempDir Path folder) throws Exception {
        Path file = folder.resolve("save.json");
        var battle = new Battle(file);
        battle.start(BattleTest.RANGE, 1);
        var game = new TankGame(battle);
        var draws = new AtomicInteger();
        var closed = new CompletableFuture<Status>();

        new HeadlessApplication(new ApplicationAdapter() {
            @Override
            public void create() {
                Thread.currentThread().setUncaughtExceptionHandler((thread, e) -> closed.completeExceptionally(e));
                Gdx.gl = Gdx.gl20 = countingDraws(draws);
                Gdx.input = new KeptInput();
                game.create();
                press(Keys.RIGHT, Keys.SPACE);
            }

            @Override
            public void render() {
                game.render();
                if (battle.status().isOver()) {
                    press(Keys.F5, Keys.ESCAPE);
                }
            }

            @Override
            public void dispose() {
                game.dispose();
                closed.complete(battle.status());
            }
        });

        assertThat(closed.get(60, TimeUnit.SECONDS)).isEqualTo(Status.WON);
        assertThat(draws).hasPositiveValue();
        var restarted = new Battle(file);
        restarted.load();
        assertThat(restarted.view()).isEqualTo(battle.view());
    }

    private static void press(int... keys) {
        for (int key : keys) {
            Gdx.input.getInputProcessor().keyDown(key);
        }
    }

    /** The headless back end has no OpenGL. This one accepts every shader, and draws nothing. */
    private static GL20 countingDraws(AtomicInteger draws) {
        return (GL20) Proxy.newProxyInstance(
                GL20.class.getClassLoader(), new Class<?>[] {GL20.class}, (gl, method, args) -> {
                    String name = method.getName();
                    if (name.equals("glGetShaderiv") || name.equals("glGetProgramiv")) {
                        boolean asksIfItWorked =
                                args[1].equals(GL20.GL_COMPILE_STATUS) || args[1].equals(GL20.GL_LINK_STATUS);
                        ((IntBuffer) args[2]).put(0, asksIfItWorked ? 1 : 0);
                    } else if (name.startsWith("glDraw")) {
                        draws.incrementAndGet();
                    }
                    return method.getReturnType() == int.class ? 1 : null;
                });
    }

    /** The back end's own input forgets the processor that it is given. */
    private static final class KeptInput extends MockInput {
        private @Nullable InputProcessor processor;

        @Override
        public void setInputProcessor(InputProcessor processor) {
            this.processor = processor;
        }

        @Override
        public @Nullable InputProcessor getInputProcessor() {
            return processor;
        }
    }
}
