package games.referee.harness;

import games.referee.core.Text;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringWriter;
import java.net.URI;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/** Compiles one source file in memory, against the harness's own class path. */
final class SourceCompiler {
    private static final List<String> OPTIONS = List.of("-g", "-proc:none", "-nowarn");

    private SourceCompiler() {}

    /** The file's classes, in order of name. If it does not compile, the failure holds what javac said. */
    static Seq<Class<?>> classesOf(String file, String source) {
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        var errors = new StringWriter();
        try (var output = new Output(javac.getStandardFileManager(null, null, null))) {
            var sources = List.of(new Source(file, source)).asJava();
            if (!javac.getTask(errors, output, null, OPTIONS.asJava(), null, sources)
                    .call()) {
                throw Failure.problem(Failure.printableLines(errors.toString().stripTrailing()));
            }
            return List.ofAll(output.classes.keySet()).map(new Loader(output.classes)::define);
        } catch (IOException e) {
            throw UserFiles.problem(file, "cannot be compiled: " + UserFiles.cause(e));
        }
    }

    private static final class Source extends SimpleJavaFileObject {
        private final String file;
        private final String text;

        Source(String file, String text) {
            super(URI.create("memory:/" + plainName(file)), Kind.SOURCE);
            this.file = file;
            this.text = text;
        }

        /** It is what a stack trace calls the file. */
        private static String plainName(String file) {
            return file.replaceFirst("(?s).*[/\\\\]", "").replaceAll("[^\\p{L}\\p{N}._$-]", "_");
        }

        @Override
        public String getName() {
            return Text.printable(file);
        }

        @Override
        public CharSequence getCharContent(boolean ignoreEncodingErrors) {
            return text;
        }

        /** As for the {@code java} launcher, a public class need not have the file's name. */
        @Override
        public boolean isNameCompatible(String simpleName, Kind kind) {
            return !simpleName.endsWith("-info");
        }
    }

    private static final class Output extends ForwardingJavaFileManager<JavaFileManager> {
        final Map<String, ByteArrayOutputStream> classes = new TreeMap<>();

        Output(JavaFileManager standard) {
            super(standard);
        }

        @Override
        public JavaFileObject getJavaFileForOutput(
                Location location, String className, JavaFileObject.Kind kind, FileObject sibling) {
            return new SimpleJavaFileObject(URI.create("memory:/class"), kind) {
                @Override
                public OutputStream openOutputStream() {
                    return classes.computeIfAbsent(className, unused -> new ByteArrayOutputStream());
                }
            };
        }
    }

    /** The file's classes come before the harness's, so that an edited copy of one of our games is the one played. */
    private static final class Loader extends ClassLoader {
        private final Map<String, ByteArrayOutputStream> classes;

        Loader(Map<String, ByteArrayOutputStream> classes) {
            super(SourceCompiler.class.getClassLoader());
            this.classes = classes;
        }

        @Override
        protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            return classes.containsKey(name) ? define(name) : super.loadClass(name, resolve);
        }

        synchronized Class<?> define(String name) {
            Class<?> known = findLoadedClass(name);
            if (known != null) {
                return known;
            }
            byte[] code = Objects.requireNonNull(classes.get(name)).toByteArray();
            return defineClass(name, code, 0, code.length);
        }
    }
}
