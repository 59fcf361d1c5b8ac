package games.referee.galaxy;

import static games.referee.galaxy.Cargo.CRYSTAL;
import static games.referee.galaxy.Cargo.REACTOR;
import static games.referee.galaxy.Positions.battleWreck;
import static games.referee.galaxy.Positions.command;
import static games.referee.galaxy.Positions.executor;
import static games.referee.galaxy.Positions.home;
import static games.referee.galaxy.Positions.in;
import static games.referee.galaxy.Positions.patrol;
import static games.referee.galaxy.Positions.scout;
import static org.assertj.core.api.Assertions.assertThat;

import games.referee.core.Rejection;
import org.junit.jupiter.api.Test;

class RejectionTest {
    private static void assertRefused(
            GalaxyConfig config, GalaxySnapshot position, String line, String code, String says) {
        GalaxyRules rules = GalaxyRules.of(config);
        Rejection rejection =
                rules.check(rules.restore(position), command(line)).get();
        assertThat(rejection.code()).isEqualTo(code);
        assertThat(rejection.message()).contains(says);
    }

    private static void assertRefused(GalaxySnapshot position, String line, String code, String says) {
        assertRefused(GalaxyConfig.standard(), position, line, code, says);
    }

    @Test
    void atHome() {
        assertRefused(home(scout(100)), "attack", "no-enemy", "no enemy");
        assertRefused(home(scout(100)), "grab", "no-wreck", "no wreck");
        assertRefused(home(scout(100, REACTOR)), "buy armor", "no-crystal", "a crystal");
        assertRefused(
                home(Ship.of(10, 5, 5, 100, CRYSTAL)),
                "buy strength",
                "at-cap",
                "strength is already at its cap of 10");
        assertRefused(home(Ship.of(5, 10, 5, 100, CRYSTAL)), "buy armor", "at-cap", "armor");
        assertRefused(home(scout(99, CRYSTAL)), "apply-reactor", "no-reactor", "no reactor");
        assertRefused(home(scout(100, REACTOR)), "apply-reactor", "full-health", "full health");
    }

    @Test
    void away() {
        Ship full = scout(100, CRYSTAL, CRYSTAL, CRYSTAL);
        assertRefused(in(Galaxy.SPIRAL, scout(100), patrol(1)), "grab", "enemy-alive", "Destroy the enemy");
        assertRefused(in(Galaxy.SPIRAL, full, patrol(0)), "attack", "already-wrecked", "wreck");
        assertRefused(in(Galaxy.SPIRAL, full, patrol(0)), "grab reactor", "hold-full", "full");
        assertRefused(in(Galaxy.SPIRAL, full, patrol(0)), "buy armor", "not-at-home", "Home Galaxy");
        assertRefused(in(Galaxy.XENO, full, battleWreck()), "grab", "nothing-left", "Nothing is left");
        assertRefused(in(Galaxy.XENO, scout(9), battleWreck(REACTOR)), "grab crystal", "not-on-wreck", "no crystal");
        assertRefused(in(Galaxy.ISOP, scout(9), executor(0)), "grab", "game-over", "over");
    }

    @Test
    void inTheLastStand() {
        var position = in(Galaxy.ISOP, scout(100), executor(100));
        assertRefused(GalaxyConfig.lastStand(), position, "set-galaxy home", "cannot-jump", "cannot jump");
        assertRefused(GalaxyConfig.lastStand(), position, "restart", "cannot-restart", "restarted");
    }
}
