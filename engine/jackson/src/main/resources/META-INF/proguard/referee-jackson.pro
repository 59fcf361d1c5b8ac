# findAndRegisterModules finds the module by name.
-keepnames class com.fasterxml.jackson.databind.Module
-keep class games.referee.jackson.RefereeModule {
    public <init>();
}

# The module learns a game's types from the type arguments of its rules.
-keep,allowobfuscation class games.referee.core.Rules
-keep,allowobfuscation,allowshrinking class * extends games.referee.core.Rules
