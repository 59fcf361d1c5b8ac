# What JSON needs on top of referee-core.pro: the types beside a game's rules that are made by a builder.

# A key is the name of an accessor, and of the builder's method that sets it.
-if class **.* extends games.referee.core.Rules
-keep public abstract class <1>.* {
    public !static *** *();
    public static *** builder();
}
-if class **.* extends games.referee.core.Rules
-keep class <1>.*$Builder {
    public <methods>;
}

# A generated class leads to its abstract type by its name.
-if class **.* extends games.referee.core.Rules
-keep class <1>.Immutable* {
    public static *** builder();
}
