package games.referee.dungeon.play;

import games.referee.core.Extensions;
import games.referee.core.Hook;
import games.referee.core.Text;
import games.referee.dungeon.Behaviour;
import games.referee.dungeon.DungeonAction;
import games.referee.dungeon.DungeonConfig;
import games.referee.dungeon.DungeonSituation;
import games.referee.dungeon.EnemyKind;
import games.referee.dungeon.Sight;
import games.referee.dungeon.levels.Glyphs;
import games.referee.dungeon.levels.Palette;
import io.vavr.collection.List;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** What is worked out once from the config, with the functions that it names. Floors count from 0 here, and from 1 for hosts. */
public final class Rulebook {
    private final DungeonConfig config;
    private final Disc disc;
    private final Breed[] breedsByGlyph;
    private final @Nullable Effect[] effectsByCode = new Effect[Palette.CODES];

    private Rulebook(DungeonConfig config, BiFunction<String, EnemyKind, Breed> breed) {
        this.config = config;
        this.disc = new Disc(config.sightRadius(), config.sight() == Sight.LINE);
        int glyphs = config.enemyKinds()
                .values()
                .foldLeft(0, (size, kind) -> Math.max(size, kind.glyph().charAt(0) + 1));
        this.breedsByGlyph = new Breed[glyphs];
        config.enemyKinds().forEach((name, kind) -> breedsByGlyph[kind.glyph().charAt(0)] = breed.apply(name, kind));
    }

    public static Rulebook of(DungeonConfig config, Extensions mods) {
        Extensions all = OwnBehaviours.under(mods, config);
        Rulebook rulebook = new Rulebook(config, (name, kind) -> breed(name, kind, all));
        Palette palette = new Palette(config);
        rulebook.give(palette.get(Glyphs.TRAP), all.require(Points.TILE, OwnBehaviours.TRAP, ""));
        config.cellKinds()
                .forEach((name, kind) -> kind.effect()
                        .forEach(effect -> rulebook.give(
                                palette.cells().get(name).get(),
                                all.require(Points.TILE, effect, "cellKinds." + name + ".effect"))));
        config.itemKinds()
                .forEach((name, kind) -> rulebook.give(
                        palette.items().get(name).get(),
                        all.require(Points.ITEM, kind.effect(), "itemKinds." + name + ".effect")));
        return rulebook;
    }

    /** One that needs no mod, as nothing is played by it. */
    public static Rulebook forDrawing(DungeonConfig config) {
        return new Rulebook(config, (name, kind) -> new Breed(name, kind, kind.behaviour(), null));
    }

    /** A brain may also be the name of a behaviour. */
    private static Breed breed(String name, EnemyKind kind, Extensions extensions) {
        if (kind.brain().isEmpty()) {
            return new Breed(name, kind, kind.behaviour(), null);
        }
        String brain = kind.brain().get();
        return List.of(Behaviour.values())
                .find(behaviour -> Text.nameOf(behaviour).equals(brain)
                        && extensions.find(Points.BRAIN, brain).isEmpty())
                .map(behaviour -> new Breed(name, kind, behaviour, null))
                .getOrElse(() -> new Breed(
                        name,
                        kind,
                        kind.behaviour(),
                        extensions.require(Points.BRAIN, brain, "enemyKinds." + name + ".brain")));
    }

    private void give(Palette.Entry kind, Hook<DungeonSituation, Iterable<? extends DungeonAction>> effect) {
        effectsByCode[kind.code()] = new Effect(kind.name(), effect);
    }

    public DungeonConfig config() {
        return config;
    }

    Disc disc() {
        return disc;
    }

    /** What the player has in sight. */
    public Field fieldIn(World world) {
        return disc.from(world.playerCell(), world.plan(), world.here().changes());
    }

    public Breed breed(char glyph) {
        return breedsByGlyph[glyph];
    }

    /** Of a kind of cell or of item. */
    @Nullable
    Effect effectOf(char code) {
        return effectsByCode[code];
    }
}
