package games.referee.galaxy.play;

import games.referee.galaxy.Cargo;
import games.referee.galaxy.Galaxy;
import games.referee.galaxy.GalaxyAction;
import games.referee.galaxy.GalaxyConfig;
import games.referee.galaxy.Ware;
import io.vavr.collection.Array;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.util.ArrayList;
import java.util.function.Predicate;

/**
 * Every list of legal actions that one config can need, made once. An action that depends on the position has a bit in the
 * index. Jumps and the restart depend only on the config, and end each list.
 *
 * <p>It earns its place: a host's loop of listing, applying and reading events takes 19% longer if each list is built anew.
 */
public final class Menus {
    private static final Array<GalaxyAction> POSITIONAL = Array.of(
            new GalaxyAction.Attack(),
            new GalaxyAction.ApplyReactor(),
            new GalaxyAction.Grab(),
            new GalaxyAction.GrabOne(Cargo.REACTOR),
            new GalaxyAction.GrabOne(Cargo.CRYSTAL),
            new GalaxyAction.Buy(Ware.STRENGTH),
            new GalaxyAction.Buy(Ware.ARMOR),
            new GalaxyAction.Buy(Ware.REACTOR));

    private static final int AT_A_WRECK = 0b0001_1110;
    private static final int AT_HOME = 0b1110_0010;

    private final ArrayList<List<GalaxyAction>> byIndex = new ArrayList<>();

    public Menus(GalaxyConfig config) {
        List<GalaxyAction> always = config.canRestart() ? List.of(new GalaxyAction.Restart()) : List.empty();
        byIndex.add(
                config.canJump() ? always.prependAll(List.of(Galaxy.values()).map(GalaxyAction.Jump::new)) : always);
        for (int index = 1; index < 1 << POSITIONAL.size(); index++) {
            int first = Integer.numberOfTrailingZeros(index);
            byIndex.add(byIndex.get(index & (index - 1)).prepend(POSITIONAL.get(first)));
        }
    }

    /** Most steps are in a fight, where there is only one thing to ask. */
    public Seq<GalaxyAction> inFight(boolean canRepair) {
        return byIndex.get(canRepair ? 0b11 : 0b01);
    }

    /** Asks only about the actions that the place allows. */
    public Seq<GalaxyAction> inPeace(boolean isHome, Predicate<GalaxyAction> isLegal) {
        int index = 0;
        for (int rest = isHome ? AT_HOME : AT_A_WRECK; rest != 0; rest &= rest - 1) {
            int bit = Integer.numberOfTrailingZeros(rest);
            if (isLegal.test(POSITIONAL.get(bit))) {
                index |= 1 << bit;
            }
        }
        return byIndex.get(index);
    }
}
