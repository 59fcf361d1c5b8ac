package games.referee.tabletop;

import games.referee.core.RuleSetProvider;
import games.referee.testkit.Laws;
import io.vavr.collection.List;
import org.junit.jupiter.api.Test;

class ClassicsTest {
    @Test
    void theyKeepTheLaws() {
        List.<RuleSetProvider>of(new Kuhn(), new Leduc(), new Goofspiel(), new ShutTheBox(), new DiceBattle())
                .forEach(game -> Laws.of(game.ruleSet()).games(6).check());
    }
}
