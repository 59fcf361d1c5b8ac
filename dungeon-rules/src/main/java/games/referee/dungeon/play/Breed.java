package games.referee.dungeon.play;

import games.referee.core.Hook;
import games.referee.dungeon.Behaviour;
import games.referee.dungeon.DungeonAction;
import games.referee.dungeon.DungeonSituation;
import games.referee.dungeon.EnemyKind;
import org.jspecify.annotations.Nullable;

/**
 * A kind of enemy, as play reads it.
 *
 * @param brain decides its moves; if there is none, the behaviour does
 */
public record Breed(
        String name,
        EnemyKind kind,
        Behaviour behaviour,
        @Nullable Hook<DungeonSituation, DungeonAction> brain,
        int range) {
    Breed(String name, EnemyKind kind, Behaviour behaviour, @Nullable Hook<DungeonSituation, DungeonAction> brain) {
        this(name, kind, behaviour, brain, kind.range());
    }
}
