package games.referee.tank;

import games.referee.core.Require;
import games.referee.core.Text;
import games.referee.tank.levels.Grid;
import io.vavr.control.Option;
import org.immutables.value.Value;

/** A mod's own kind of cell: ground that stops nothing, and has an effect on a tank that drives onto it. */
@Value.Immutable
@ValueStyle
public abstract class CellKind {
    CellKind() {}

    /** The capital letter that stands for it in a grid: any but B, F, I, O, S and X. */
    public abstract String glyph();

    /** The name of its {@link TankRules#TILE} effect. With none, it is only a mark on the ground. */
    @Value.Default
    public Option<String> effect() {
        return Option.none();
    }

    /** Whether bots should keep off it. */
    @Value.Default
    public boolean hazard() {
        return false;
    }

    @Value.Check
    void check() {
        Require.that(
                glyph().length() == 1 && Grid.isCustom(glyph().charAt(0)),
                "glyph",
                "must be one capital letter other than B, F, I, O, S and X, but is " + Text.quote(glyph()));
    }

    /** A kind that bots do not mind. */
    public static CellKind of(char glyph, String effect) {
        return builder()
                .glyph(String.valueOf(glyph))
                .effect(Option.some(effect))
                .build();
    }

    /** This kind, as one that bots keep off. */
    public final CellKind asHazard() {
        return toBuilder().hazard(true).build();
    }

    /** Begins with the defaults. */
    public static Builder builder() {
        return new Builder();
    }

    /** Begins with this one's values. */
    public final Builder toBuilder() {
        return builder().from(this);
    }

    /** Builds a {@link CellKind}. */
    public static final class Builder extends ImmutableCellKind.Builder {
        Builder() {}
    }
}
