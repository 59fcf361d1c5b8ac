package games.referee.dungeon.play;

import games.referee.core.Extensions;
import games.referee.core.grid.Position;
import games.referee.dungeon.DungeonAction;
import games.referee.dungeon.DungeonConfig;
import games.referee.dungeon.DungeonSituation;
import io.vavr.collection.List;

/** The brain and the effect that come with the game. They are written as a mod's are, and a mod can replace them. */
final class OwnBehaviours {
    static final String TRAP = "trap";

    private static final String OWNER = "dungeon";

    private OwnBehaviours() {}

    static Extensions under(Extensions mods, DungeonConfig config) {
        return mods.orElse(OWNER, Points.BRAIN, "hunt", (enemy, step) -> hunt(enemy))
                .orElse(
                        OWNER,
                        Points.TILE,
                        TRAP,
                        (victim, step) -> spring(victim.cell(), step.roll(config.trapDamage())));
    }

    private static DungeonAction hunt(DungeonSituation enemy) {
        return enemy.wayToPlayer().<DungeonAction>map(DungeonAction.Move::new).getOrElse(DungeonAction.Wait::new);
    }

    private static List<DungeonAction> spring(Position trap, int damage) {
        List<DungeonAction> sprung = List.of(new DungeonAction.SetCell(trap.x(), trap.y(), "floor"));
        return damage > 0 ? sprung.append(new DungeonAction.Damage(trap.x(), trap.y(), damage)) : sprung;
    }
}
