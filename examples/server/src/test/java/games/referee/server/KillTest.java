package games.referee.server;

import static org.assertj.core.api.Assertions.assertThat;

import games.referee.server.load.Kills;
import games.referee.server.load.Load;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class KillTest {
    @Test
    void killsLoseNothing(@TempDir Path folder) throws Exception {
        Kills.Result result = Kills.run(Running.sqliteIn(folder), Load.LONG_GAME, 20, 8, 2);

        assertThat(result.answered()).isGreaterThanOrEqualTo(200);
    }
}
