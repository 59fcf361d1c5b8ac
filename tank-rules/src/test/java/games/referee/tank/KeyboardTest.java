package games.referee.tank;

import static games.referee.tank.TankKey.A;
import static games.referee.tank.TankKey.CTRL;
import static games.referee.tank.TankKey.DOWN;
import static games.referee.tank.TankKey.ESCAPE;
import static games.referee.tank.TankKey.F;
import static games.referee.tank.TankKey.LEFT;
import static games.referee.tank.TankKey.P;
import static games.referee.tank.TankKey.SPACE;
import static games.referee.tank.TankKey.UP;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KeyboardTest {
    private static final Keyboard ONE = Keyboard.forPlayers(1);
    private static final Keyboard TWO = Keyboard.forPlayers(2);

    private static String next(Keyboard keyboard) {
        return TankNotation.INSTANCE.format(keyboard.poll(false).action());
    }

    @Test
    void theDirectionHeldLongestWinsAndReleasingItLeavesTheOther() {
        Keyboard both = ONE.press(UP).press(LEFT);
        assertThat(next(both)).isEqualTo("tick up");
        assertThat(next(both.poll(false).keyboard())).isEqualTo("tick up");
        assertThat(next(both.release(UP))).isEqualTo("tick left");
        assertThat(next(both.release(LEFT))).isEqualTo("tick up");
        assertThat(next(both.release(UP).press(UP))).isEqualTo("tick left");
        assertThat(next(both.release(UP).release(LEFT))).isEqualTo("tick");
    }

    @Test
    void keyRepeatAndStrayReleasesChangeNothing() {
        Keyboard held = ONE.press(UP).press(LEFT).press(P).poll(false).keyboard();
        assertThat(held.press(UP).press(P).release(DOWN)).isEqualTo(held).hasSameHashCodeAs(held);
        assertThat(held).isNotEqualTo(held.release(P));
        assertThat(ONE).isNotEqualTo(TWO).isNotEqualTo(ONE.press(SPACE).release(SPACE));
    }

    @Test
    void aTapShorterThanATickFiresOnce() {
        Keyboard tapped = ONE.press(CTRL).release(CTRL);
        assertThat(next(tapped)).isEqualTo("tick fire");
        assertThat(tapped.poll(false).keyboard()).isEqualTo(ONE);
    }

    @Test
    void fireLastsWhileEitherKeyIsDown() {
        assertThat(next(ONE.press(CTRL).press(SPACE).poll(false).keyboard().release(CTRL)))
                .isEqualTo("tick fire");
    }

    @Test
    void pPausesAndResumesAndEscQuits() {
        Keyboard tapped = ONE.press(P).release(P).press(SPACE).release(SPACE);
        assertThat(next(tapped)).isEqualTo("pause");
        assertThat(tapped.poll(true).action()).isEqualTo(new TankAction.Resume());
        assertThat(next(tapped.poll(true).keyboard())).isEqualTo("tick fire");
        assertThat(next(tapped.press(P))).isEqualTo("tick fire");
        assertThat(next(tapped.press(ESCAPE))).isEqualTo("quit");
    }

    @ParameterizedTest
    @CsvSource({
        "ArrowUp, up, up",
        "ArrowDown, down, down",
        "ArrowLeft, left, left",
        "ArrowRight, right, right",
        "ControlLeft, fire, fire",
        "ControlRight, fire, fire",
        "Space, fire, fire",
        "KeyW, up, / up",
        "KeyS, down, / down",
        "KeyA, left, / left",
        "KeyD, right, / right",
        "KeyF, fire, / fire"
    })
    void eachKeyWorksForItsPlayer(String code, String alone, String together) {
        TankKey key = TankKey.ofCode(code).get();
        assertThat(next(ONE.press(key))).isEqualTo("tick " + alone);
        assertThat(next(TWO.press(key))).isEqualTo("tick " + together);
    }

    @Test
    void twoPlayersShareTheKeyboardAndLosingFocusReleasesAll() {
        Keyboard busy = TWO.press(A).press(UP).press(F);
        assertThat(next(busy)).isEqualTo("tick up / left fire");
        assertThat(busy.releaseAll()).isEqualTo(TWO);
        assertThat(TankKey.ofCode("KeyQ")).isEmpty();
        assertThatThrownBy(() -> Keyboard.forPlayers(3)).hasMessage("players: must be from 1 to 2, but is 3");
    }
}
