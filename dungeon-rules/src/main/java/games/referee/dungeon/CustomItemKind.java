package games.referee.dungeon;

import games.referee.dungeon.config.ConfigCheck;
import org.immutables.value.Value;

/** A mod's own kind of item, used as it is picked up. Name and add it with {@link DungeonConfig#withItemKind}. */
@Value.Immutable
@ValueStyle
public abstract class CustomItemKind {
    CustomItemKind() {}

    /** An item with this effect. */
    public static CustomItemKind of(char glyph, Colour colour, String effect) {
        return builder()
                .glyph(String.valueOf(glyph))
                .colour(colour)
                .effect(effect)
                .build();
    }

    /** Begins a kind. Its glyph and effect must be given. */
    public static Builder builder() {
        return new Builder();
    }

    /** Begins a changed copy. */
    public final Builder toBuilder() {
        return builder().from(this);
    }

    /** The one character that stands for it in levels and on the board. */
    public abstract String glyph();

    /** The colour of its glyph. By default yellow. */
    @Value.Default
    public Colour colour() {
        return Colour.YELLOW;
    }

    /** The name of its {@link DungeonRules#ITEM} effect. */
    public abstract String effect();

    @Value.Check
    void check() {
        ConfigCheck.checkGlyph(glyph());
    }

    /** Collects a kind's values. */
    public static final class Builder extends ImmutableCustomItemKind.Builder {
        Builder() {}
    }
}
