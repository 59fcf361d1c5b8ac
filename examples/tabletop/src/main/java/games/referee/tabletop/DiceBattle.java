package games.referee.tabletop;

import games.referee.core.Notation;
import games.referee.core.Require;
import games.referee.core.RuleSet;
import games.referee.core.RuleSetProvider;
import games.referee.core.Rules;
import games.referee.core.Status;
import games.referee.core.Step;
import io.vavr.collection.List;
import io.vavr.collection.Seq;

/**
 * A battle to the last army. The attacker throws up to three dice and the defender up to two, one for each army. They
 * are compared highest with highest, the lower of a pair loses an army, and a tie goes to the defender.
 */
public final class DiceBattle extends Rules<DiceBattle.Armies, DiceBattle.Action, DiceBattle.Losses>
        implements RuleSetProvider {
    /** The armies that the battle begins with. */
    public record Config(int attackers, int defenders) {
        public Config {
            Require.range("attackers", attackers, 1, 10_000);
            Require.range("defenders", defenders, 1, 10_000);
        }
    }

    /** Some armies of each side. */
    public record Armies(int attackers, int defenders) {}

    /** There is no retreat. */
    public enum Action {
        ATTACK
    }

    /** What one throw cost each side. */
    public record Losses(int attackers, int defenders) {}

    private final Config config;

    public DiceBattle() {
        this(new Config(10, 10));
    }

    private DiceBattle(Config config) {
        this.config = config;
    }

    @Override
    public RuleSet<Config, Armies, Action, Losses> ruleSet() {
        return RuleSet.builder("dice-battle", config, DiceBattle::new, Notation.ofRecords(Action.class))
                .summary("Three dice attack two, to the last army")
                .seats(1)
                .board((rules, left) -> "Attackers: " + left.attackers + "   Defenders: " + left.defenders)
                .narrator(lost -> "The attacker loses " + lost.attackers + ", and the defender " + lost.defenders + ".")
                .build();
    }

    @Override
    protected Armies setUp(Step<Losses> step) {
        return new Armies(config.attackers, config.defenders);
    }

    @Override
    public Status status(Armies left) {
        return left.defenders == 0 ? Status.WON : left.attackers == 0 ? Status.LOST : Status.ONGOING;
    }

    @Override
    public Seq<Action> legalActions(Armies left) {
        return status(left).isOver() ? List.empty() : List.of(Action.ATTACK);
    }

    @Override
    protected Armies resolve(Armies left, Action action, Step<Losses> step) {
        // A throw depends only on how many fight, so exact odds need work out just six kinds of throw, once each.
        Losses lost =
                step.merged(new Armies(Math.min(3, left.attackers), Math.min(2, left.defenders)), DiceBattle::clash);
        step.emit(lost);
        return new Armies(left.attackers - lost.attackers, left.defenders - lost.defenders);
    }

    private static Losses clash(Armies fighting, Step<Losses> step) {
        Seq<Boolean> hits = step.pool(fighting.attackers, 6)
                .zipWith(step.pool(fighting.defenders, 6), (attack, defence) -> attack > defence);
        return new Losses(hits.count(hit -> !hit), hits.count(hit -> hit));
    }
}
