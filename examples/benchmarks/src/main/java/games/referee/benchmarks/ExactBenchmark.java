package games.referee.benchmarks;

import games.referee.core.Dice;
import games.referee.core.DiceExpression;
import games.referee.core.Fraction;
import games.referee.core.Outcome;
import games.referee.core.Rng;
import games.referee.core.Walk;
import games.referee.core.grid.Direction;
import games.referee.dungeon.DungeonAction;
import games.referee.dungeon.DungeonConfig;
import games.referee.dungeon.DungeonEvent;
import games.referee.dungeon.DungeonLevel;
import games.referee.dungeon.DungeonRules;
import games.referee.dungeon.DungeonState;
import games.referee.dungeon.EnemyKind;
import games.referee.dungeon.PlayerConfig;
import games.referee.lab.Solver;
import games.referee.tabletop.DiceBattle;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.collection.SortedMap;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Exact answers. Each call begins from nothing: no walk, distribution or solution is kept from the last. */
@State(Scope.Thread)
public class ExactBenchmark {
    private static final DungeonAction ATTACK = new DungeonAction.Move(Direction.RIGHT);

    /** 1, or more for a rat with small dice and a small battle, as a check that it runs. */
    @Param("1")
    public int divisor;

    private DungeonRules dungeon;
    private DungeonState besideARat;

    @Setup
    public void setUp() {
        DungeonConfig config = DungeonConfig.standard()
                .withLevels(DungeonLevel.builder()
                        .rows(List.of("#####", "#@r>#", "#####"))
                        .build());
        Dice coin = Dice.of("1d2");
        EnemyKind small =
                EnemyKind.builder().glyph("r").hp(1).attack(coin).defence(coin).build();
        dungeon = DungeonRules.of(
                divisor == 1
                        ? config
                        : config.toBuilder()
                                .player(PlayerConfig.builder()
                                        .attack(coin)
                                        .defence(coin)
                                        .build())
                                .build()
                                .withEnemyKind("rat", small));
        besideARat = dungeon.start(Rng.seeded(1)).state();
    }

    @Benchmark
    public Seq<Outcome<DungeonState, DungeonEvent>> mergedOdds() {
        return Walk.of(dungeon, Integer.MAX_VALUE).outcomes(besideARat, ATTACK).get();
    }

    @Benchmark
    public Seq<Outcome<DungeonState, DungeonEvent>> unmergedOdds() {
        return Walk.of(dungeon, Integer.MAX_VALUE)
                .unmerged()
                .outcomes(besideARat, ATTACK)
                .get();
    }

    @Benchmark
    public SortedMap<Integer, Fraction> keepHighest() {
        return DiceExpression.of("100d6kh50").distribution();
    }

    @Benchmark
    public double diceBattle() {
        int armies = divisor == 1 ? 100 : 5;
        var game = new DiceBattle().ruleSet().game(new DiceBattle.Config(armies, armies));
        return Solver.of(game.rules()).solve(game.start(0).state()).get().winProbability();
    }
}
