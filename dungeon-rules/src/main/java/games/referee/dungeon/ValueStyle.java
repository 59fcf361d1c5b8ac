package games.referee.dungeon;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import org.immutables.value.Value;

/** Hides the generated classes. It stays in the source, so that hosts compile without Immutables. */
@Retention(RetentionPolicy.SOURCE)
@Value.Style(
        visibility = Value.Style.ImplementationVisibility.PACKAGE,
        overshadowImplementation = true,
        jdkOnly = true,
        allowedClasspathAnnotations = {Override.class, SuppressWarnings.class})
@interface ValueStyle {
    /**
     * For a type whose released builder has a setter that Immutables no longer generates, such as {@code attack(Dice)}.
     * JDK 17 ties a host's {@code builder::attack} to the class that declares it, so the setter cannot move out of {@code
     * ImmutableX.Builder}. That class is therefore written out, and the generated one takes another name.
     */
    @Retention(RetentionPolicy.SOURCE)
    @Value.Style(
            typeImmutable = "ImmutableBuilt*",
            typeInnerBuilder = "None",
            builder = "new",
            visibility = Value.Style.ImplementationVisibility.PACKAGE,
            overshadowImplementation = true,
            jdkOnly = true,
            allowedClasspathAnnotations = {Override.class, SuppressWarnings.class})
    @interface OwnBuilder {}
}
