package games.referee.harness;

import static java.nio.charset.StandardCharsets.UTF_8;

import games.referee.core.RuleSet;
import games.referee.core.RuleSetProvider;
import io.vavr.collection.Seq;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Modifier;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.util.Locale;
import java.util.Objects;

/** A game in one Java file, which holds one {@link RuleSetProvider}. */
final class SourceGame {
    private static final int MAX_BYTES = 4 << 20;

    private SourceGame() {}

    /** Whether an argument is a source file's name, and not a game's id or a stored game. */
    static boolean isNamedBy(String argument) {
        return argument.toLowerCase(Locale.ROOT).endsWith(".java");
    }

    static RuleSet<?, ?, ?, ?> load(String file) {
        String source = read(file);
        // Asked before SourceCompiler is loaded, as a small runtime lacks even the interfaces that it uses.
        if (ModuleLayer.boot().findModule("jdk.compiler").isEmpty()) {
            throw UserFiles.problem(
                    file,
                    "cannot be compiled, as the Java in " + System.getProperty("java.home")
                            + " has no compiler. Run the harness on a JDK, 17 or later.");
        }
        Class<?> provider = onlyProvider(file, SourceCompiler.classesOf(file, source));
        RuleSet<?, ?, ?, ?> ruleSet = make(file, provider).ruleSet();
        if (ruleSet == null) {
            throw UserFiles.problem(file, provider.getSimpleName() + ".ruleSet() gives null.");
        }
        return ruleSet;
    }

    private static String read(String file) {
        byte[] bytes = UserFiles.read(file, MAX_BYTES);
        if (bytes.length > MAX_BYTES) {
            throw UserFiles.problem(file, "is over " + (MAX_BYTES >> 20) + " MB, too large for a game in one file.");
        }
        try {
            // Some editors begin with a byte order mark, which javac refuses.
            return UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString().replaceFirst("^\ufeff", "");
        } catch (CharacterCodingException e) {
            throw UserFiles.problem(file, "is not in UTF-8. Save it in that encoding.");
        }
    }

    private static Class<?> onlyProvider(String file, Seq<Class<?>> classes) {
        Seq<Class<?>> providers = classes.filter(type -> RuleSetProvider.class.isAssignableFrom(type)
                && !Modifier.isAbstract(type.getModifiers())
                && !type.isAnonymousClass());
        if (providers.isEmpty()) {
            throw UserFiles.problem(
                    file,
                    "has no class that implements RuleSetProvider. Add one, whose ruleSet() gives the game:"
                            + " see docs/writing-a-rule-set.md.");
        }
        if (providers.size() > 1) {
            throw UserFiles.problem(
                    file,
                    "has " + providers.size() + " classes that implement RuleSetProvider ("
                            + providers.map(Class::getSimpleName).mkString(", ")
                            + "). A file is one game, so keep one.");
        }
        return providers.head();
    }

    private static RuleSetProvider make(String file, Class<?> provider) {
        try {
            Constructor<?> constructor = provider.getDeclaredConstructor();
            constructor.setAccessible(true);
            return (RuleSetProvider) constructor.newInstance();
        } catch (InvocationTargetException e) {
            throw Failure.of(Objects.requireNonNullElse(e.getCause(), e));
        } catch (ReflectiveOperationException e) {
            throw UserFiles.problem(
                    file,
                    provider.getSimpleName() + " needs a constructor with no arguments"
                            + (provider.isMemberClass() && !Modifier.isStatic(provider.getModifiers())
                                    ? ", so make the class static."
                                    : "."));
        }
    }
}
