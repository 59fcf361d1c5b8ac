package games.referee.galaxy;

import static games.referee.galaxy.Cargo.CRYSTAL;
import static games.referee.galaxy.Cargo.REACTOR;
import static games.referee.galaxy.Positions.RULES;
import static games.referee.galaxy.Positions.battleWreck;
import static games.referee.galaxy.Positions.command;
import static games.referee.galaxy.Positions.executor;
import static games.referee.galaxy.Positions.given;
import static games.referee.galaxy.Positions.home;
import static games.referee.galaxy.Positions.in;
import static games.referee.galaxy.Positions.scout;

import games.referee.galaxy.GalaxyEvent.CargoGrabbed;
import games.referee.galaxy.GalaxyEvent.ReactorApplied;
import games.referee.galaxy.GalaxyEvent.WareBought;
import io.vavr.collection.List;
import org.junit.jupiter.api.Test;

class CargoTest {
    @Test
    void grabTakesWhatFitsInHoldOrderAndLeavesTheRest() {
        given(in(Galaxy.SHIAR, scout(50, CRYSTAL, CRYSTAL), battleWreck(REACTOR, CRYSTAL)))
                .when(command("grab"))
                .thenEvents(new CargoGrabbed(List.of(REACTOR), List.of(CRYSTAL)))
                .thenState(RULES.restore(in(Galaxy.SHIAR, scout(50, CRYSTAL, CRYSTAL, REACTOR), battleWreck(CRYSTAL))));
    }

    @Test
    void oneItemCanBeNamed() {
        given(in(Galaxy.SHIAR, scout(50), battleWreck(REACTOR, CRYSTAL)))
                .when(command("grab crystal"))
                .thenEvents(new CargoGrabbed(List.of(CRYSTAL), List.of(REACTOR)));
    }

    @Test
    void anUpgradeCostsOneCrystal() {
        given(home(Ship.of(9, 5, 5, 70, CRYSTAL, REACTOR, CRYSTAL)))
                .when(command("buy strength"))
                .thenEvents(new WareBought(Ware.STRENGTH, 1, 10))
                .and()
                .when(command("buy armour"))
                .thenEvents(new WareBought(Ware.ARMOR, 1, 6))
                .thenState(RULES.restore(home(Ship.of(10, 6, 5, 70, REACTOR))));
    }

    @Test
    void aReactorTakesTheCrystalsSlot() {
        given(home(scout(70, REACTOR, CRYSTAL, CRYSTAL)))
                .when(command("buy reactor"))
                .thenEvents(new WareBought(Ware.REACTOR, 1, 2))
                .thenState(RULES.restore(home(scout(70, REACTOR, REACTOR, CRYSTAL))));
    }

    @Test
    void aReactorHealsUpToTheCapAndDrawsNoFire() {
        given(in(Galaxy.ISOP, scout(79, REACTOR, CRYSTAL, REACTOR), executor(100)))
                .when(command("apply-reactor"))
                .thenEvents(new ReactorApplied(20, 99))
                .and()
                .when(command("apply-reactor"))
                .thenEvents(new ReactorApplied(1, 100))
                .thenState(RULES.restore(in(Galaxy.ISOP, scout(100, CRYSTAL), executor(100))));
    }
}
