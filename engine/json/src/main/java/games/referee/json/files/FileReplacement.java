package games.referee.json.files;

import io.vavr.control.Option;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.time.Duration;
import java.time.Instant;
import java.util.UUID;

/** Gives a file new contents, so that a kill or a full disk never loses the old ones. */
final class FileReplacement {
    /** A younger temporary file may be that of a save that another thread or program is still writing. */
    private static final Duration ABANDONED_AFTER = Duration.ofHours(1);

    private final Path target;
    private final byte[] bytes;

    FileReplacement(Path target, byte[] bytes) {
        this.target = target;
        this.bytes = bytes;
    }

    /** Writes a temporary file beside the target, syncs it and moves it into place. Gives the copy, if one is kept. */
    Option<Path> swapIn(boolean keepsOld) throws IOException {
        clearAbandonedFiles();
        // Made by hand, as Files.createTempFile would give a new save owner-only permissions.
        Path temporary = Files.createFile(target.resolveSibling(".referee-" + UUID.randomUUID() + ".tmp"));
        try {
            if (!copyOwnership(temporary)) {
                return overwrite(keepsOld);
            }
            write(temporary);
            Option<Path> kept = keepsOld ? Option.some(keepCopy()) : Option.none();
            Files.move(temporary, target, StandardCopyOption.ATOMIC_MOVE, StandardCopyOption.REPLACE_EXISTING);
            syncFolder();
            return kept;
        } finally {
            Files.deleteIfExists(temporary);
        }
    }

    /** Only root can give a file away. Anyone else must write into another user's file, with a copy kept meanwhile. */
    Option<Path> overwrite(boolean keepsOld) throws IOException {
        Path copy = keepCopy();
        syncFolder();
        try {
            write(target);
        } catch (IOException e) {
            throw new IOException(Disk.why(e) + ". What it held is kept as " + copy.getFileName(), e);
        }
        if (!keepsOld) {
            Files.delete(copy);
        }
        return Option.when(keepsOld, copy);
    }

    /** Gives a file the target's permissions, group and owner, and says whether that was allowed. */
    private boolean copyOwnership(Path file) throws IOException {
        PosixFileAttributeView view =
                Files.getFileAttributeView(file, PosixFileAttributeView.class, LinkOption.NOFOLLOW_LINKS);
        if (view == null || !Files.exists(target)) {
            return true;
        }
        PosixFileAttributes old = Files.readAttributes(target, PosixFileAttributes.class);
        try {
            view.setPermissions(old.permissions());
            view.setGroup(old.group());
            view.setOwner(old.owner());
            return true;
        } catch (FileSystemException notAllowed) {
            return false;
        }
    }

    private Path keepCopy() throws IOException {
        Path copy = target.resolveSibling(target.getFileName() + ".bak");
        for (int n = 2; Files.exists(copy, LinkOption.NOFOLLOW_LINKS); n++) {
            copy = target.resolveSibling(target.getFileName() + ".bak" + n);
        }
        sync(Files.copy(target, copy, StandardCopyOption.COPY_ATTRIBUTES), StandardOpenOption.WRITE);
        return copy;
    }

    private void write(Path file) throws IOException {
        Disk.despiteInterrupts(() -> {
            try (FileChannel channel =
                    FileChannel.open(file, StandardOpenOption.WRITE, StandardOpenOption.TRUNCATE_EXISTING)) {
                ByteBuffer rest = ByteBuffer.wrap(bytes);
                while (rest.hasRemaining()) {
                    channel.write(rest);
                }
                channel.force(true);
                return file;
            }
        });
    }

    private static void sync(Path file, StandardOpenOption access) throws IOException {
        Disk.despiteInterrupts(() -> {
            try (FileChannel channel = FileChannel.open(file, access)) {
                channel.force(true);
                return file;
            }
        });
    }

    /** Makes a new name last through a power cut. */
    private void syncFolder() {
        try {
            sync(target.resolveSibling("."), StandardOpenOption.READ);
        } catch (IOException e) {
            // Windows cannot open a folder. The file itself is synced.
        }
    }

    private void clearAbandonedFiles() {
        Instant cutOff = Instant.now().minus(ABANDONED_AFTER);
        try (DirectoryStream<Path> files = Files.newDirectoryStream(target.resolveSibling("."), ".referee-*.tmp")) {
            for (Path file : files) {
                if (Files.getLastModifiedTime(file).toInstant().isBefore(cutOff)) {
                    Files.deleteIfExists(file);
                }
            }
        } catch (IOException | DirectoryIteratorException e) {
            // Tidying up must never cost a save.
        }
    }
}
