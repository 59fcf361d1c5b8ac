package games.referee.json;

import static games.referee.json.Edits.assertRefused;
import static games.referee.json.Edits.assertSame;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.jimfs.Configuration;
import com.google.common.jimfs.Jimfs;
import games.referee.core.Match;
import io.vavr.collection.Seq;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class DiskTest {
    private static final Match<Climb.State, Climb.Action, Climb.Event> MATCH = Climb.midGame();

    @TempDir
    Path folder;

    private Seq<JsonProblem> save(Path file) {
        return Saves.write(Climb.GAME, MATCH, file).get();
    }

    @Test
    void replacesASaveAndLeavesNothingElse() {
        Path file = folder.resolve("game.json");
        assertThat(Saves.write(Climb.GAME, Climb.GAME.start(1), file).get()).isEmpty();

        assertThat(save(file)).isEmpty();

        assertSame(Saves.read(Climb.RULE_SET, file).get().match(), MATCH);
        assertThat(folder.toFile().list()).containsExactly("game.json");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void neverWritesIntoTheOldFile() throws IOException {
        Path file = Files.writeString(folder.resolve("game.json"), Saves.write(Climb.GAME, Climb.GAME.start(1)));
        byte[] old = Files.readAllBytes(file);

        try (InputStream opened = Files.newInputStream(file)) {
            save(file);
            assertThat(opened.readAllBytes()).isEqualTo(old);
        }
    }

    @Test
    void keepsEachFileThatDoesNotLoad() throws IOException {
        Path file = Files.writeString(folder.resolve("game.json"), "{\"formatVersion\":99}");
        assertThat(save(file).single().message()).endsWith("kept as game.json.bak");
        Files.writeString(file, "notes");

        assertThat(save(file).single().code()).isEqualTo("file-kept");

        assertThat(folder.resolve("game.json.bak")).hasContent("{\"formatVersion\":99}");
        assertThat(folder.resolve("game.json.bak2")).hasContent("notes");
        assertSame(Saves.read(Climb.RULE_SET, file).get().match(), MATCH);
    }

    @Test
    void aReplayDoesNotDestroyASave() {
        Path file = folder.resolve("game.json");
        save(file);

        assertThat(Replays.write(Climb.GAME, MATCH, file).get()).hasSize(1);

        assertSame(Replays.read(Climb.RULE_SET, file).get().match(), MATCH);
        assertSame(
                Saves.read(Climb.RULE_SET, folder.resolve("game.json.bak"))
                        .get()
                        .match(),
                MATCH);
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void followsALinkAndKeepsPermissions() throws IOException {
        Path real = folder.resolve("real.json");
        Path link = Files.createSymbolicLink(folder.resolve("link.json"), Path.of("real.json"));
        save(link);
        Files.setPosixFilePermissions(real, PosixFilePermissions.fromString("rw-r-----"));

        save(link);

        assertThat(link).isSymbolicLink();
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(real)))
                .isEqualTo("rw-r-----");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aFailureAfterTheTemporaryFileIsWrittenLeavesTheOldFileAndNoOther() throws IOException {
        // The longest name there can be, so that its .bak cannot be made.
        Path file = Files.writeString(folder.resolve("x".repeat(255)), "notes");

        assertRefused(Saves.write(Climb.GAME, MATCH, file), "cannot-write", "", "cannot be written");

        assertThat(file).hasContent("notes");
        assertThat(folder.toFile().list()).hasSize(1);
    }

    @Test
    void anInterruptedThreadSavesAndLoadsAndKeepsItsFlag() throws IOException {
        try (FileSystem memory = Jimfs.newFileSystem(Configuration.unix())) {
            for (Path place : List.of(folder, memory.getPath("/"))) {
                Path file = Files.writeString(place.resolve("game.json"), "notes");
                Thread.currentThread().interrupt();

                var saved = Saves.write(Climb.GAME, MATCH, file);
                var recorded = Replays.write(Climb.GAME, MATCH, place.resolve("replay.json"));
                var loaded = Saves.read(Climb.RULE_SET, file);

                assertThat(Thread.interrupted()).isTrue();
                assertThat(saved.map(warnings -> warnings.single().code())).containsExactly("file-kept");
                assertThat(recorded.get()).isEmpty();
                assertSame(loaded.get().match(), MATCH);
            }
        }
    }

    @Test
    void anotherUsersFileKeepsItsOwnerAndGroup() throws IOException {
        var posix = Configuration.unix().toBuilder().setAttributeViews("basic", "owner", "posix");
        try (FileSystem memory = Jimfs.newFileSystem(posix.build())) {
            Path file = Files.createFile(memory.getPath("/game.json"));
            var view = Files.getFileAttributeView(file, PosixFileAttributeView.class);
            view.setOwner(memory.getUserPrincipalLookupService().lookupPrincipalByName("host"));
            view.setGroup(memory.getUserPrincipalLookupService().lookupPrincipalByGroupName("players"));

            save(file);
            Replays.write(Climb.GAME, MATCH, file).get();

            assertThat(view.readAttributes().owner().getName()).isEqualTo("host");
            assertThat(view.readAttributes().group().getName()).isEqualTo("players");
        }
    }

    @Test
    void savesTwiceIntoAZipFile() throws IOException {
        try (FileSystem zip = FileSystems.newFileSystem(folder.resolve("saves.zip"), Map.of("create", true))) {
            Path file = zip.getPath("game.json");
            for (var match : List.of(Climb.GAME.start(1), MATCH)) {
                assertThat(Saves.write(Climb.GAME, match, file).get()).isEmpty();
                assertThat(Replays.write(Climb.GAME, match, zip.getPath("replay.json"))
                                .get())
                        .isEmpty();
            }

            assertSame(Saves.read(Climb.RULE_SET, file).get().match(), MATCH);
            assertThat(Replays.write(Climb.GAME, MATCH, file).get()).hasSize(1);
            assertSame(
                    Saves.read(Climb.RULE_SET, zip.getPath("game.json.bak"))
                            .get()
                            .match(),
                    MATCH);
        }
    }

    @Test
    void clearsWhatAKillLeftButNotWhatAnotherSaveIsWriting() throws IOException {
        FileTime earlier = FileTime.from(Instant.now().minus(Duration.ofMinutes(61)));
        Files.setLastModifiedTime(Files.createFile(folder.resolve(".referee-left.tmp")), earlier);
        Files.setLastModifiedTime(Files.createFile(folder.resolve("notes.tmp")), earlier);
        Files.createFile(folder.resolve(".referee-busy.tmp"));

        save(folder.resolve("game.json"));

        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("game.json", "notes.tmp", ".referee-busy.tmp");
    }

    @Test
    void keepsASaveWhoseHistoryIsDamaged() throws IOException {
        String damaged = Edits.edit(Saves.write(Climb.GAME, MATCH), "\"flag\"", "7");

        assertThat(save(Files.writeString(folder.resolve("game.json"), damaged)))
                .hasSize(1);
        assertThat(folder.resolve("game.json.bak")).hasContent(damaged);
    }

    @Test
    void saysWhatIsWrongWithAPath() {
        Path lost = folder.resolve("no").resolve("game.json");

        assertRefused(Saves.write(Climb.GAME, MATCH, lost), "cannot-write", "", "its folder does not exist");
        assertRefused(Saves.write(Climb.GAME, MATCH, folder), "cannot-write", "", "it is a folder");
        assertRefused(Saves.read(Climb.RULE_SET, folder), "cannot-read", "", "is a folder");
        assertThat(Saves.read(Climb.RULE_SET, lost).getLeft().message()).isEqualTo(lost + ": there is no such file");
    }

    @Test
    void anEmptyFileIsNotWorthKeeping() throws IOException {
        assertThat(save(Files.createFile(folder.resolve("game.json")))).isEmpty();
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void refusesALoopOfLinks() throws IOException {
        Path link = Files.createSymbolicLink(folder.resolve("loop"), Path.of("loop"));

        assertRefused(Saves.write(Climb.GAME, MATCH, link), "cannot-write", "", "form a loop");
    }
}
