package games.referee.dungeon;

import games.referee.dungeon.config.ConfigCheck;
import io.vavr.control.Option;
import org.immutables.value.Value;

/** A mod's own kind of cell. Name and add it with {@link DungeonConfig#withCellKind}. */
@Value.Immutable
@ValueStyle
public abstract class CellKind {
    CellKind() {}

    /** Ground that stops nothing, with an effect on whoever steps onto it. */
    public static CellKind of(char glyph, Colour colour, String effect) {
        return builder()
                .glyph(String.valueOf(glyph))
                .colour(colour)
                .effect(Option.some(effect))
                .build();
    }

    /** Begins a kind. Its glyph must be given. */
    public static Builder builder() {
        return new Builder();
    }

    /** Begins a changed copy. */
    public final Builder toBuilder() {
        return builder().from(this);
    }

    /** The one character that stands for it in levels and on the board. */
    public abstract String glyph();

    /** The colour of its glyph. By default grey. */
    @Value.Default
    public Colour colour() {
        return Colour.GREY;
    }

    /** The name of its {@link DungeonRules#TILE} effect, if it has one. */
    @Value.Default
    public Option<String> effect() {
        return Option.none();
    }

    /** Whether it stops a step, as a wall does. */
    @Value.Default
    public boolean solid() {
        return false;
    }

    /** Whether it hides what is behind it from {@link Sight#LINE}. */
    @Value.Default
    public boolean opaque() {
        return false;
    }

    /** Whether bots should keep off it. */
    @Value.Default
    public boolean hazard() {
        return false;
    }

    /** This kind, as one that bots keep off. */
    public final CellKind asHazard() {
        return toBuilder().hazard(true).build();
    }

    @Value.Check
    void check() {
        ConfigCheck.checkGlyph(glyph());
    }

    /** Collects a kind's values. */
    public static final class Builder extends ImmutableCellKind.Builder {
        Builder() {}
    }
}
