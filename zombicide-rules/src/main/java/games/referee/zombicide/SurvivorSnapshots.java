package games.referee.zombicide;

import games.referee.core.InvalidValueException;
import games.referee.core.Require;
import games.referee.core.Text;
import io.vavr.collection.Array;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.util.function.Consumer;

/** Maps a {@link Survivor} to a {@link SurvivorSnapshot} and back, checking every invariant of one survivor. */
final class SurvivorSnapshots {
    private SurvivorSnapshots() {}

    static SurvivorSnapshot.Builder capture(Survivor survivor) {
        return SurvivorSnapshot.builder()
                .name(survivor.name())
                .wounds(survivor.wounds())
                .xp(survivor.xp())
                .actionsLeft(survivor.actionsLeft())
                .freeMovesUsed(survivor.freeMovesUsed())
                .searchesUsed(survivor.searchesUsed())
                .hands(survivor.hands())
                .reserve(survivor.reserve())
                .skills(survivor.skillTree().unlocked());
    }

    static Survivor restore(SurvivorSnapshot saved, ZombicideConfig config) {
        SkillTree tree = regrow(saved, config, event -> {});
        Bonus bonus = tree.progress().bonus();
        // Wounds can leave a survivor over the capacity of the moment, but never over that of the unhurt.
        int mostCarried = config.capacity() + bonus.capacity();
        Limits.requireSize("hands", saved.hands(), 0, Math.min(config.hands() + bonus.hands(), mostCarried));
        Limits.requireSize(
                "reserve", saved.reserve(), 0, mostCarried - saved.hands().size());
        Survivor survivor = new Survivor(
                tree.progress(),
                tree.xp(),
                new Inventory(items("hands", saved.hands(), config), items("reserve", saved.reserve(), config)),
                Require.range("wounds", saved.wounds(), 0, config.woundLimit() + bonus.lives()),
                Require.range("actionsLeft", saved.actionsLeft(), 0, Limits.AMOUNT),
                Require.range("freeMovesUsed", saved.freeMovesUsed(), 0, bonus.freeMoves()),
                Require.range("searchesUsed", saved.searchesUsed(), 0, config.searches()));
        Require.that(survivor.isAlive() || survivor.actionsLeft() == 0, "actionsLeft", "must be 0 for the dead");
        return survivor;
    }

    /** Earns the XP and makes the choices again, so that only a tree which play could grow comes out. */
    static SkillTree regrow(SurvivorSnapshot saved, ZombicideConfig config, Consumer<ZombicideEvent> events) {
        SkillTree tree = SkillTree.of(saved.name(), config).gain(Require.atLeast("xp", saved.xp(), 0), events);
        int index = 0;
        for (String skill : saved.skills()) {
            Seq<String> open =
                    index < tree.unlocked().size() ? List.of(tree.unlocked().get(index)) : tree.options();
            Require.that(
                    open.contains(skill),
                    "skills[" + index + "]",
                    open.isEmpty()
                            ? Text.quote(skill) + " is one skill more than " + saved.xp() + " XP unlock"
                            : "must be " + Words.oneOf(open) + ", but is " + Text.quote(skill));
            if (index++ == tree.unlocked().size()) {
                tree = tree.unlock(skill, events);
            }
        }
        Seq<String> missing = tree.unlocked().drop(index);
        Require.that(missing.isEmpty(), "skills", "lacks " + missing.mkString(", ") + ", which the XP has unlocked");
        return tree;
    }

    private static Array<Item> items(String path, Seq<String> ids, ZombicideConfig config) {
        return ids.toArray()
                .zipWithIndex((id, i) -> config.item(id)
                        .getOrElseThrow(() -> new InvalidValueException(
                                path + "[" + i + "]", Text.quote(id) + " is not an item of the config")));
    }
}
