package games.referee.galaxy;

import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import java.util.ArrayList;

/**
 * Every list of legal actions that one config can need, made once so that asking for one allocates nothing. An action
 * that depends on the position has a bit in the index. Jumps and the restart depend only on the config, and end each list.
 */
final class Menus {
    private static final Seq<GalaxyAction> POSITIONAL = Vector.of(
            new GalaxyAction.Attack(),
            new GalaxyAction.ApplyReactor(),
            new GalaxyAction.Grab(),
            new GalaxyAction.GrabOne(Cargo.REACTOR),
            new GalaxyAction.GrabOne(Cargo.CRYSTAL),
            new GalaxyAction.Buy(Ware.STRENGTH),
            new GalaxyAction.Buy(Ware.ARMOR),
            new GalaxyAction.Buy(Ware.REACTOR));

    private final ArrayList<List<GalaxyAction>> byIndex = new ArrayList<>();
    private final Seq<GalaxyAction> attack;
    private final Seq<GalaxyAction> attackOrRepair;

    Menus(GalaxyConfig config) {
        List<GalaxyAction> always = config.canRestart() ? List.of(new GalaxyAction.Restart()) : List.empty();
        byIndex.add(
                config.canJump() ? always.prependAll(List.of(Galaxy.values()).map(GalaxyAction.Jump::new)) : always);
        for (int index = 1; index < 1 << POSITIONAL.size(); index++) {
            int first = Integer.numberOfTrailingZeros(index);
            byIndex.add(byIndex.get(index & (index - 1)).prepend(POSITIONAL.get(first)));
        }
        attack = byIndex.get(0b01);
        attackOrRepair = byIndex.get(0b11);
    }

    /** Most steps are in a fight, where there is only one thing to ask. */
    Seq<GalaxyAction> inFight(boolean canRepair) {
        return canRepair ? attackOrRepair : attack;
    }

    Seq<GalaxyAction> acceptedBy(GalaxyRules rules, GalaxyState state) {
        int index = 0;
        for (int bit = 0; bit < POSITIONAL.size(); bit++) {
            if (rules.check(state, POSITIONAL.get(bit)).isEmpty()) {
                index |= 1 << bit;
            }
        }
        return byIndex.get(index);
    }
}
