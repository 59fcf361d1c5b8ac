package games.referee.harness;

import static java.nio.charset.StandardCharsets.UTF_8;

import games.referee.core.Text;
import games.referee.json.JsonProblem;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.HexFormat;

/** Files that the user names, with plain words for what goes wrong. */
public final class UserFiles {
    private UserFiles() {}

    /** The path for a name, which may be outside the locale's encoding. */
    public static Path path(String name) {
        if (name.isEmpty()) {
            throw Failure.usage("A file name is empty.");
        }
        try {
            return Path.of(name);
        } catch (InvalidPathException e) {
            return fromBytes(name);
        }
    }

    /** A file URI carries bytes, and so gets past the locale's encoding. */
    private static Path fromBytes(String name) {
        try {
            StringBuilder uri = new StringBuilder(
                    name.startsWith("/") ? "file://" : Path.of("").toUri().toString());
            for (byte b : name.getBytes(UTF_8)) {
                uri.append(b == '/' ? "/" : "%" + HexFormat.of().toHexDigits(b));
            }
            return Path.of(URI.create(uri.toString()));
        } catch (IllegalArgumentException e) {
            throw Failure.problem(Text.quote(name) + " cannot be the name of a file.");
        }
    }

    /** Reads a file or a pipe, but at most one byte past the limit, which is enough for a reader to refuse it. */
    public static byte[] read(String name, int limit) {
        Path path = path(name);
        if (Files.isDirectory(path)) {
            throw problem(name, "is a folder, not a file");
        }
        try (InputStream in = Files.newInputStream(path)) {
            return in.readNBytes(limit + 1);
        } catch (IOException e) {
            throw problem(name, "cannot be read: " + cause(e));
        }
    }

    /**
     * Fails unless a file of this name could be written, and leaves nothing behind.
     *
     * @return whether writing would replace something
     */
    public static boolean requireWritable(String name) {
        Path path = path(name);
        try {
            boolean exists = !Files.notExists(path);
            Path target = exists ? path.toRealPath() : path.toAbsolutePath();
            if (name.endsWith("/") || (exists && !Files.isRegularFile(target))) {
                throw new IOException("it is not an ordinary file");
            }
            if (exists && !Files.isWritable(target)) {
                throw new IOException("it is read-only");
            }
            Files.delete(Files.createTempFile(target.resolveSibling("."), ".referee-", ".tmp"));
            return exists && Files.size(target) > 0;
        } catch (IOException e) {
            throw problem(name, "cannot be written: " + cause(e));
        }
    }

    /** Whether two names lead to one file, which need not exist yet. */
    public static boolean areSame(String one, String other) {
        try {
            return Files.isSameFile(
                    path(one).toAbsolutePath().normalize(),
                    path(other).toAbsolutePath().normalize());
        } catch (IOException e) {
            return false;
        }
    }

    /** A problem with the named file. */
    public static Failure problem(String name, String message) {
        return Failure.problem(Text.printable(name) + ": " + message);
    }

    /** A problem with the named JSON file, under the name as typed, which the locale may have garbled in its path. */
    public static Failure problem(String name, JsonProblem problem) {
        String source = Text.printable(path(name).toString()) + ": ";
        String message = problem.message();
        return problem(name, message.startsWith(source) ? message.substring(source.length()) : message);
    }

    /** The cause in a few words. Java's own message is often no more than the path. */
    public static String cause(IOException failure) {
        if (failure instanceof NoSuchFileException) {
            return "no such file or folder";
        }
        if (failure instanceof AccessDeniedException) {
            return "permission denied";
        }
        String reason = failure instanceof FileSystemException known ? known.getReason() : failure.getMessage();
        return reason == null ? "the system refused" : Text.printable(reason);
    }
}
