package games.referee.zombicide;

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
    /** Also keeps the hash. Given on {@code Value.Immutable}, that would make a host's compiler warn of a missing class. */
    @Retention(RetentionPolicy.SOURCE)
    @Value.Style(
            defaults = @Value.Immutable(prehash = true),
            visibility = Value.Style.ImplementationVisibility.PACKAGE,
            overshadowImplementation = true,
            jdkOnly = true,
            allowedClasspathAnnotations = {Override.class, SuppressWarnings.class})
    @interface Prehashed {}
}
