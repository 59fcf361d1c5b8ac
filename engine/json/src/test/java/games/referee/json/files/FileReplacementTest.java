package games.referee.json.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FileReplacementTest {
    @TempDir
    Path folder;

    @Test
    void anInterruptInMidWriteOnlyDelaysIt() throws IOException {
        AtomicInteger attempts = new AtomicInteger();

        int written = Disk.despiteInterrupts(() -> {
            try (FileChannel channel =
                    FileChannel.open(Files.createTempFile(folder, "", ""), StandardOpenOption.WRITE)) {
                if (attempts.incrementAndGet() == 1) {
                    Thread.currentThread().interrupt();
                }
                return channel.write(ByteBuffer.allocate(3));
            }
        });

        assertThat(Thread.interrupted()).isTrue();
        assertThat(written).isEqualTo(3);
    }

    @Test
    void aFileThatCannotBeGivenBackIsWrittenInPlace() throws IOException {
        Path file = Files.writeString(folder.resolve("game.json"), "a long old text");
        Path sameFile = Files.createLink(folder.resolve("same.json"), file);

        assertThat(new FileReplacement(file, "new".getBytes(UTF_8)).overwrite(false))
                .isEmpty();
        assertThat(sameFile).hasContent("new");
        assertThat(folder.toFile().list()).hasSize(2);
        assertThat(new FileReplacement(file, "newer".getBytes(UTF_8))
                        .overwrite(true)
                        .get())
                .hasContent("new");
    }
}
