package games.referee.mods;

import games.referee.core.RuleSet;
import games.referee.core.RuleSetProvider;
import games.referee.zombicide.Level;
import games.referee.zombicide.Skill;
import games.referee.zombicide.SurvivorView;
import games.referee.zombicide.ZombicideAction;
import games.referee.zombicide.ZombicideAction.Damage;
import games.referee.zombicide.ZombicideAction.Spawn;
import games.referee.zombicide.ZombicideConfig;
import games.referee.zombicide.ZombicideEvent;
import games.referee.zombicide.ZombicideEvent.ZombieFell;
import games.referee.zombicide.ZombicideRules;
import games.referee.zombicide.ZombicideSituation;
import games.referee.zombicide.ZombicideState;
import games.referee.zombicide.ZombieKind;
import games.referee.zombicide.ZombieMove;
import io.vavr.collection.List;
import io.vavr.collection.Seq;

/** Zombicide, with bloaters that pick on the wounded and burst into walkers, and a skill that hits a whole zone. */
public final class HordeZombicide implements RuleSetProvider {
    private static final ZombieKind BLOATER =
            ZombieKind.builder().woundLimit(3).xp(2).share(2).brain("bully").build();
    private static final Skill WHIRLWIND = Skill.builder()
            .id("whirlwind")
            .level(Level.ORANGE)
            .effect("whirl")
            .trigger(Skill.ATTACK)
            .build();

    @Override
    public RuleSet<ZombicideConfig, ZombicideState, ZombicideAction, ZombicideEvent> ruleSet() {
        return ZombicideRules.ruleSet()
                .variant("horde-zombicide")
                .summary("Zombicide, with bloaters that burst into walkers, and a skill that hits a whole zone")
                .configure(config -> config.withZombieKind("bloater", BLOATER).withSkill(WHIRLWIND))
                .define(ZombicideRules.BRAIN, "bully", (here, step) -> bully(here))
                .define(ZombicideRules.SKILL, "whirl", (here, step) -> step.chance(1, 3) ? whirl(here) : List.empty())
                .on(
                        ZombieFell.class,
                        (state, fell, step) -> fell.kind().equals("bloater")
                                ? List.fill(step.die(2), new Spawn("walker", fell.zone()))
                                : List.empty())
                .build();
    }

    private static ZombieMove bully(ZombicideSituation here) {
        return here.survivorsIn(here.zone())
                .maxBy(SurvivorView::wounds)
                .<ZombieMove>map(weakest -> new ZombieMove.Bite(weakest.name()))
                .getOrElse(new ZombieMove.Shamble());
    }

    private static Seq<ZombicideAction> whirl(ZombicideSituation.OfSurvivor here) {
        return here.zombiesIn(here.zone())
                .map(zombie -> new Damage(zombie.id(), 1, here.survivor().name()));
    }
}
