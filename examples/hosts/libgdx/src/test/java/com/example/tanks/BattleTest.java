package com.example.tanks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.badlogic.gdx.Input.Keys;
import games.referee.core.Status;
import games.referee.tank.EnemyKind;
import games.referee.tank.EnemyStart;
import games.referee.tank.PlayerTank;
import games.referee.tank.TankConfig;
import games.referee.tank.TankEvent;
import games.referee.tank.TankLevel;
import games.referee.tank.TankView;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BattleTest {
    private static final TankLevel ROAD = TankLevel.of("%..........").withEnemies(EnemyStart.of("bunker", 10, 0));

    /** The player starts at x = 50, and drives 5 a tick toward an enemy that stands still and fires at the wall. */
    static final TankConfig RANGE = TankConfig.standard()
            .withEnemyKind("bunker", EnemyKind.builder().speed(0).build())
            .withLevels(ROAD);

    private Path file;
    private Battle battle;
    private Controls keys;

    @BeforeEach
    void start(@TempDir Path folder) {
        file = folder.resolve("save.json");
        battle = new Battle(file);
        keys = new Controls(battle);
        battle.start(RANGE, 1);
    }

    @ParameterizedTest
    @ValueSource(ints = {25, 50, 125, 250})
    void aHeldKeyDrivesAsFarAtAnyFrameRate(int framesPerSecond) {
        keys.keyDown(Keys.RIGHT);
        for (int frame = 0; frame < framesPerSecond; frame++) {
            battle.advance(1_000_000 / framesPerSecond);
        }
        assertThat(player().x()).isEqualTo(350);

        keys.keyUp(Keys.RIGHT);
        playSeconds(1);
        assertThat(player().x()).isEqualTo(350);
    }

    @Test
    void everyFrameOfAFastScreenMovesTheTankAlike() {
        keys.keyDown(Keys.RIGHT);
        battle.advance(20_000);
        for (int frame = 0; frame < 100; frame++) {
            float before = drawnX();
            battle.advance(4_000);
            assertThat(drawnX() - before).isCloseTo(1.2f, within(0.01f));
        }
    }

    @Test
    void aTankDoesNotGlideToTheStartOfTheNextLevel() {
        battle.start(RANGE.withLevels(ROAD, ROAD), 1);
        keys.keyDown(Keys.RIGHT);
        keys.keyDown(Keys.SPACE);
        for (int frame = 0; frame < 1_000 && battle.view().level() == 1; frame++) {
            battle.advance(4_000);
        }
        assertThat(battle.frame().before().players().head().x()).isGreaterThan(200);
        assertThat(drawnX()).isEqualTo(50);
    }

    @Test
    void pauseStopsTheGameUntilItIsPressedAgain() {
        keys.keyDown(Keys.RIGHT);
        tap(Keys.P);
        playSeconds(1);
        assertThat(battle.view().tick()).isZero();

        tap(Keys.P);
        playSeconds(1);
        assertThat(player().x()).isGreaterThan(300);
    }

    @Test
    void aKeyThatWasDownWhenTheWindowLostTheFocusIsForgotten() {
        keys.keyDown(Keys.RIGHT);
        battle.pause();
        tap(Keys.P);
        playSeconds(1);
        assertThat(battle.view().tick()).isPositive();
        assertThat(player().x()).isEqualTo(50);
    }

    @Test
    void aNewGameBeginsOnlyWhileTheOldOneStandsStill() {
        tap(Keys.NUM_4);
        assertThat(battle.config()).isEqualTo(RANGE);

        keys.keyDown(Keys.RIGHT);
        keys.keyDown(Keys.SPACE);
        assertThat(playSeconds(3)).hasAtLeastOneElementOfType(TankEvent.EnemyDestroyed.class);
        assertThat(battle.status()).isEqualTo(Status.WON);
        tap(Keys.NUM_4);
        assertThat(battle.config()).isEqualTo(TankConfig.duel());
    }

    @Test
    void aSavedGameGoesOnAfterARestartAsItWouldHave() {
        battle.start(TankConfig.survival(), 7);
        playSeconds(3);
        tap(Keys.F5);
        battle.pause();
        TankView unsaved = resumeForFiveSeconds();

        battle = new Battle(file);
        keys = new Controls(battle);
        tap(Keys.F9);
        assertThat(battle.view().tick()).isEqualTo(180);
        assertThat(resumeForFiveSeconds()).isEqualTo(unsaved);
        assertThat(unsaved.tick()).isGreaterThan(400);
    }

    @Test
    void aDamagedSaveIsNamedAndTheGameGoesOn() throws IOException {
        Files.writeString(file, "{\"format\": ");
        playSeconds(1);
        tap(Keys.F9);
        playSeconds(1);
        assertThat(battle.notice()).contains("save.json", "line 1");
        assertThat(battle.view().tick()).isEqualTo(120);
    }

    private TankView resumeForFiveSeconds() {
        tap(Keys.P);
        keys.keyDown(Keys.SPACE);
        playSeconds(5);
        return battle.view();
    }

    private List<TankEvent> playSeconds(int seconds) {
        List<TankEvent> events = new ArrayList<>();
        for (int frame = 0; frame < 50 * seconds; frame++) {
            events.addAll(battle.advance(20_000));
        }
        return events;
    }

    private void tap(int key) {
        keys.keyDown(key);
        keys.keyUp(key);
    }

    private PlayerTank player() {
        return battle.view().players().head();
    }

    private float drawnX() {
        return battle.frame().placeOf(player()).x;
    }
}
