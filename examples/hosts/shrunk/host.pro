# The rules that Referee's jars hold. The build unpacks them here.
-include target/rules/META-INF/proguard/referee-core.pro
-include target/rules/META-INF/proguard/referee-json.pro

-libraryjars <java.home>/jmods/java.base.jmod(!**.jar;!module-info.class)

# Otherwise it notes each kept method whose parameter's class is renamed, which does no harm. Warnings still fail the build.
-dontnote

# The host's only keep rule.
-keep class com.example.shrunk.Main {
    public static void main(java.lang.String[]);
}

# Shrinking, optimising and obfuscating are on. These two make the most of them.
-repackageclasses
-allowaccessmodification
