package games.referee.zombicide.play;

import games.referee.core.Hook;
import games.referee.core.Rejection;
import games.referee.zombicide.Item;
import games.referee.zombicide.Skill;
import games.referee.zombicide.ZombicideAction;
import games.referee.zombicide.ZombicideSituation;
import io.vavr.control.Option;
import org.jspecify.annotations.Nullable;

/** Runs the effects that mods give to items and skills. No host action sets one off, so they never nest. */
final class Effects {
    private Effects() {}

    static void afterUse(Draft draft, int seat, Item item) {
        if (!Combat.isWeapon(item)) {
            run(draft, seat, draft.rules.itemEffects().get(item.id()), Option.none());
        }
    }

    static void afterAttack(Draft draft, int seat, @Nullable Item weapon, ZombieState target) {
        if (weapon != null && weapon.effect().isDefined()) {
            run(draft, seat, draft.rules.itemEffects().get(weapon.id()), Option.some(target));
        }
        ofSkills(draft, seat, Skill.ATTACK, Option.some(target));
    }

    static void atRoundStart(Draft draft) {
        int present = draft.survivors.size();
        for (int seat = 0; seat < present; seat++) {
            ofSkills(draft, seat, Skill.ROUND, Option.none());
        }
    }

    private static void ofSkills(Draft draft, int seat, String trigger, Option<ZombieState> target) {
        if (!draft.rules.skillEffects().isEmpty()) {
            draft.survivors
                    .get(seat)
                    .progress()
                    .skills()
                    .filter(skill -> skill.trigger().equals(trigger))
                    .forEach(
                            skill -> run(draft, seat, draft.rules.skillEffects().get(skill.id()), target));
        }
    }

    private static void run(
            Draft draft,
            int seat,
            Option<Hook<ZombicideSituation.OfSurvivor, Iterable<? extends ZombicideAction>>> effect,
            Option<ZombieState> target) {
        if (effect.isDefined()
                && !draft.status.isOver()
                && draft.survivors.get(seat).isAlive()) {
            Iterable<? extends ZombicideAction> answer =
                    effect.get().ask(new Situation.OfEffect(draft, seat, target), draft.step);
            effect.get().<ZombicideAction>carryOut(answer, draft.step, action -> attempt(draft, action));
        }
    }

    private static Option<Rejection> attempt(Draft draft, ZombicideAction action) {
        World world = draft.freeze();
        Rejection refusal = PlayerTurn.check(draft.rules, world, action);
        if (refusal == null) {
            PlayerTurn.act(draft, world, action);
        }
        return Option.of(refusal);
    }
}
