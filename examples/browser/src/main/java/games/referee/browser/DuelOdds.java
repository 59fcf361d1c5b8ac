package games.referee.browser;

import games.referee.core.Dice;
import games.referee.core.Outcome;
import games.referee.core.Rejection;
import games.referee.core.Rng;
import games.referee.core.grid.Direction;
import games.referee.dungeon.Behaviour;
import games.referee.dungeon.Blow;
import games.referee.dungeon.DungeonAction;
import games.referee.dungeon.DungeonConfig;
import games.referee.dungeon.DungeonEvent;
import games.referee.dungeon.DungeonLevel;
import games.referee.dungeon.DungeonRules;
import games.referee.dungeon.DungeonState;
import games.referee.dungeon.EnemyKind;
import games.referee.dungeon.LevelElement;
import games.referee.dungeon.PlayerConfig;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Either;
import java.util.function.Function;

/**
 * The odds of an exchange of blows in the dungeon. The outcomes of the real turn would tell of enemies out of sight, and
 * run to millions. So the rules play a level of two cells, made from the view, once for each blow.
 */
final class DuelOdds {
    /** Stands in for the dice of the other blow, which then has one branch and does no damage. */
    private static final Dice IDLE = new Dice(1, 1, 0);

    /** Damage is told in bands of this width. */
    private static final int BAND = 4;

    private static final int FATAL = Integer.MAX_VALUE;

    private DuelOdds() {}

    static Either<Rejection, Seq<OddsQuestion>> odds(LevelElement.Player player, LevelElement.Enemy enemy) {
        DungeonConfig blow = ring(player.hp(), player.attack(), IDLE, enemy.hp(), IDLE, enemy.defence());
        DungeonConfig counter = ring(player.hp(), IDLE, player.defence(), enemy.hp(), enemy.attack(), IDLE);
        return ask("Your blow at the " + enemy.kind(), "Kills it", blow, DuelOdds::playersBlow)
                .flatMap(first -> ask("Its blow, if it survives", "Kills you", counter, DuelOdds::enemysBlow)
                        .map(second -> List.of(first, second)));
    }

    private static DungeonConfig ring(int hp, Dice attack, Dice defence, int foeHp, Dice foeAttack, Dice foeDefence) {
        var foe = EnemyKind.builder().glyph("r").hp(foeHp).attack(foeAttack).defence(foeDefence);
        return DungeonConfig.builder()
                .levels(List.of(DungeonLevel.of("@r")))
                .player(PlayerConfig.builder()
                        .hp(hp)
                        .attack(attack)
                        .defence(defence)
                        .build())
                .build()
                .withEnemyKind("rat", foe.behaviour(Behaviour.STAND).build());
    }

    private static Either<Rejection, OddsQuestion> ask(
            String title,
            String fatal,
            DungeonConfig config,
            Function<Outcome<DungeonState, DungeonEvent>, Blow> blow) {
        DungeonRules rules = DungeonRules.of(config);
        return rules.outcomes(
                        rules.start(Rng.lowest()).state(), new DungeonAction.Move(Direction.RIGHT), OddsQuestion.CHEAP)
                .map(outcomes -> OddsQuestion.of(title, outcomes, blow.andThen(DuelOdds::band), band -> switch (band) {
                    case 0 -> "No damage";
                    case FATAL -> fatal;
                    default -> (band * BAND - BAND + 1) + " to " + band * BAND + " HP";
                }));
    }

    private static Integer band(Blow blow) {
        return blow.hpLeft() == 0 ? FATAL : (blow.damage() + BAND - 1) / BAND;
    }

    private static Blow playersBlow(Outcome<DungeonState, DungeonEvent> outcome) {
        return OddsQuestion.events(outcome, DungeonEvent.PlayerAttacked.class)
                .head()
                .blow();
    }

    private static Blow enemysBlow(Outcome<DungeonState, DungeonEvent> outcome) {
        return OddsQuestion.events(outcome, DungeonEvent.EnemyAttacked.class)
                .head()
                .blow();
    }
}
