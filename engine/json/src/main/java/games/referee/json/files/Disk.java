package games.referee.json.files;

import games.referee.json.tree.Fault;
import games.referee.json.tree.Limits;
import games.referee.json.tree.Problem;
import io.vavr.control.Option;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.ClosedByInterruptException;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.function.Predicate;

/** Reads files within the limit on size, and replaces them all at once or not at all. */
public final class Disk {
    private static final int MOST_LINKS = 40;

    private Disk() {}

    static byte[] read(Path file) {
        if (Files.isDirectory(file)) {
            throw new Fault("cannot-read", "", "is a folder, not a file");
        }
        try {
            Limits.requireSize(Files.size(file));
            return despiteInterrupts(() -> {
                // A pipe has no size, so it is read only up to the limit.
                try (InputStream in = Files.newInputStream(file)) {
                    return in.readNBytes(Limits.SIZE + 1);
                }
            });
        } catch (NoSuchFileException e) {
            throw new Fault("no-such-file", "", "there is no such file");
        } catch (IOException e) {
            throw new Fault("cannot-read", "", "cannot be read: " + why(e));
        }
    }

    /**
     * Writes the text to the file that a path leads to.
     *
     * @param mayReplace whether what the file now holds can be let go. If not, it is kept under another name.
     * @return a warning that gives that name, if there is one
     */
    public static Option<Problem> replace(Path file, String text, Predicate<Path> mayReplace) {
        try {
            Path target = followLinks(file.toAbsolutePath());
            boolean exists = Files.exists(target);
            if (exists && !Files.isRegularFile(target)) {
                throw new IOException(Files.isDirectory(target) ? "it is a folder" : "it is not an ordinary file");
            }
            if (exists && !Files.isWritable(target)) {
                throw new IOException("it is read-only");
            }
            boolean mustKeep = exists && Files.size(target) > 0 && !mayReplace.test(target);
            return new FileReplacement(target, text.getBytes(StandardCharsets.UTF_8))
                    .swapIn(mustKeep)
                    .map(kept -> new Problem(
                            "file-kept",
                            "",
                            "held something that does not load, which is kept as " + kept.getFileName()));
        } catch (IOException e) {
            throw new Fault("cannot-write", "", "cannot be written: " + why(e));
        }
    }

    interface Access<T> {
        T run() throws IOException;
    }

    /** An interrupt closes a channel, and comes just when a server saves to shut down. The flag is kept for it. */
    static <T> T despiteInterrupts(Access<T> access) throws IOException {
        boolean wasInterrupted = Thread.interrupted();
        try {
            return access.run();
        } catch (ClosedByInterruptException e) {
            wasInterrupted = true;
            return despiteInterrupts(access);
        } finally {
            if (wasInterrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }

    /** Unlike {@link Path#toRealPath}, it follows a link whose target is not there yet. */
    private static Path followLinks(Path file) throws IOException {
        Path target = file;
        for (int links = 0; Files.isSymbolicLink(target); links++) {
            if (links == MOST_LINKS) {
                throw new IOException("its symbolic links form a loop");
            }
            target = target.resolveSibling(Files.readSymbolicLink(target));
        }
        return target;
    }

    static String why(IOException error) {
        if (error instanceof NoSuchFileException) {
            return "its folder does not exist";
        }
        if (error instanceof AccessDeniedException) {
            return "permission is denied";
        }
        String reason = error instanceof FileSystemException known ? known.getReason() : error.getMessage();
        return reason == null ? error.getClass().getSimpleName() : reason;
    }
}
