package games.referee.json;

import io.vavr.control.Option;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.UUID;
import java.util.function.Predicate;

/** Reads files within the limit on size, and replaces them all at once or not at all. */
final class Disk {
    private static final int MOST_LINKS = 40;

    private Disk() {}

    static byte[] read(Path file) {
        if (Files.isDirectory(file)) {
            throw new JsonException("cannot-read", "", "is a folder, not a file");
        }
        try (InputStream in = Files.newInputStream(file)) {
            long size = Files.size(file);
            Limits.requireSize(size);
            // A pipe has no size, so it is read only up to the limit.
            return size > 0 ? Files.readAllBytes(file) : in.readNBytes(Limits.SIZE + 1);
        } catch (NoSuchFileException e) {
            throw new JsonException("no-such-file", "", "there is no such file");
        } catch (IOException e) {
            throw new JsonException("cannot-read", "", "cannot be read: " + why(e));
        }
    }

    /**
     * Writes the text to a temporary file beside the target, syncs it and moves it into place.
     *
     * @param mayReplace whether what the file now holds can be let go. If not, it is kept under another name.
     * @return a warning that gives that name, if there is one
     */
    static Option<JsonProblem> replace(Path file, String text, Predicate<Path> mayReplace) {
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
            return swapIn(target, text.getBytes(StandardCharsets.UTF_8), mustKeep)
                    .map(kept -> new JsonProblem(
                            "file-kept",
                            "",
                            "held something that does not load, which is kept as " + kept.getFileName()));
        } catch (IOException e) {
            throw new JsonException("cannot-write", "", "cannot be written: " + why(e));
        }
    }

    private static Option<Path> swapIn(Path target, byte[] bytes, boolean mustKeep) throws IOException {
        // Made by hand, as Files.createTempFile would give a new save owner-only permissions.
        Path temporary = target.resolveSibling(".referee-" + UUID.randomUUID() + ".tmp");
        FileChannel channel = FileChannel.open(temporary, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
        try {
            try (channel) {
                if (Files.exists(target) && Files.getFileAttributeView(target, PosixFileAttributeView.class) != null) {
                    Files.setPosixFilePermissions(temporary, Files.getPosixFilePermissions(target));
                }
                ByteBuffer rest = ByteBuffer.wrap(bytes);
                while (rest.hasRemaining()) {
                    channel.write(rest);
                }
                channel.force(true);
            }
            Option<Path> kept = mustKeep ? Option.some(keepCopy(target)) : Option.none();
            Files.move(temporary, target, StandardCopyOption.ATOMIC_MOVE);
            syncFolder(target.resolveSibling("."));
            return kept;
        } finally {
            Files.deleteIfExists(temporary);
        }
    }

    private static Path keepCopy(Path target) throws IOException {
        Path copy = target.resolveSibling(target.getFileName() + ".bak");
        for (int n = 2; Files.exists(copy, LinkOption.NOFOLLOW_LINKS); n++) {
            copy = target.resolveSibling(target.getFileName() + ".bak" + n);
        }
        Files.copy(target, copy, StandardCopyOption.COPY_ATTRIBUTES);
        try (FileChannel channel = FileChannel.open(copy, StandardOpenOption.WRITE)) {
            channel.force(true);
        }
        return copy;
    }

    /** Makes the new name last through a power cut. */
    private static void syncFolder(Path folder) {
        try (FileChannel channel = FileChannel.open(folder, StandardOpenOption.READ)) {
            channel.force(true);
        } catch (IOException e) {
            // Windows cannot open a folder. The file itself is synced and in place.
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

    private static String why(IOException error) {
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
