# What a shrinker must leave alone, in Referee's games and in a host's own. Commands, the names of events, the codes of
# rejections and the keys of JSON all come from the names of types and their parts.

-keepattributes Record,PermittedSubclasses,Signature,InnerClasses,EnclosingMethod,RuntimeVisibleAnnotations,MethodParameters

# ProGuard would move a class out of its package, away from a package-private method that it has a reference to.
-keeppackagenames games.referee.**

# A record that is in use keeps its name and its components, and an enum its name and its constants.
-keepnames class * extends java.lang.Record
-keepclassmembers class * extends java.lang.Record {
    !static <fields>;
    <init>(...);
    public !static *** *();
}
-keepnames enum *
-keepclassmembers enum * {
    public static **[] values();
}

# The type argument of a container says how to read its items. R8 keeps it only for a class that a rule names.
-keep,allowobfuscation,allowshrinking class io.vavr.collection.*, io.vavr.control.Option

# A sealed family beside a game's rules stays whole, as a command or a file can ask for a member that no code names.
# Records are final. After an -if, ProGuard finds none by "extends java.lang.Record".
-if class **.* extends games.referee.core.Rules
-keep final class <1>.*
-if class **.* extends games.referee.core.Rules
-keep enum <1>.*
-if class **.* extends games.referee.core.Rules
-keep interface <1>.*

# Kotlin's data classes and objects beside a game's rules. No rule can tell them from the other Kotlin classes there.
-if class **.* extends games.referee.core.Rules
-keep @kotlin.Metadata class <1>.* {
    <fields>;
    <init>(...);
    *** component*();
    *** copy*(...);
}
-keep class kotlin.Metadata

# RuleSet.discover finds these by name.
-keepnames interface games.referee.core.RuleSetProvider
-keep class * implements games.referee.core.RuleSetProvider {
    public <init>();
}

# Annotations that only the compiler reads.
-dontwarn org.jspecify.annotations.**
-dontwarn org.immutables.value.**
