package games.referee.dungeon.views;

import games.referee.dungeon.play.Enemies;
import games.referee.dungeon.play.EnemyState;
import games.referee.dungeon.play.World;
import io.vavr.collection.List;
import io.vavr.collection.SortedMap;
import io.vavr.collection.SortedSet;
import io.vavr.collection.TreeMap;
import io.vavr.collection.TreeSet;
import io.vavr.control.Option;

/** The player's ids for the enemies of one step, from the rules' own. */
final class ViewIds {
    private final World before;
    private final World after;

    /** Those that were first seen as they attacked, and did not outlive the step. */
    private SortedMap<Integer, Integer> ambushers = TreeMap.empty();

    ViewIds(World before, World after) {
        this.before = before;
        this.after = after;
    }

    /** The id that the player had for it as the step began or ended; 0 if there was none. */
    int of(int id) {
        return find(before.here().enemies(), id)
                .filter(enemy -> enemy.seenAs() != 0)
                .orElse(() -> survivors().flatMap(enemies -> find(enemies, id)).headOption())
                .map(EnemyState::seenAs)
                .getOrElse(() -> ambushers.getOrElse(id, 0));
    }

    /** An attacker has an id for sure. If no state holds it, it is the lowest of this step's that nobody else has. */
    int ofAttacker(int id) {
        if (of(id) == 0) {
            SortedSet<Integer> taken = TreeSet.ofAll(survivors()
                    .flatMap(enemies -> List.tabulate(
                            enemies.size(), slot -> enemies.get(slot).seenAs()))
                    .filter(seenAs -> seenAs > before.sightings())
                    .appendAll(ambushers.values()));
            int free = before.sightings() + 1;
            while (taken.contains(free)) {
                free++;
            }
            ambushers = ambushers.put(id, free);
        }
        return of(id);
    }

    private List<Enemies> survivors() {
        List<Enemies> here = List.of(after.here().enemies());
        return before.floor() == after.floor()
                ? here
                : here.append(after.floors().get(before.floor()).enemies());
    }

    static Option<EnemyState> find(Enemies enemies, int id) {
        int slot = enemies.slotOf(id);
        return Option.when(slot >= 0, () -> enemies.get(slot));
    }
}
