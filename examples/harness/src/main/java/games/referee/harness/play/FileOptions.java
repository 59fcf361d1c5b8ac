package games.referee.harness.play;

import games.referee.core.RuleSet;
import games.referee.core.Text;
import games.referee.harness.Failure;
import games.referee.harness.Io;
import games.referee.harness.UserFiles;
import games.referee.json.JsonException;
import games.referee.json.LoadedGame;
import games.referee.json.Saves;
import io.vavr.control.Option;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/** The files that {@code play} reads at the start and writes at the end. */
final class FileOptions {
    @CommandLine.Option(names = "--load", paramLabel = "FILE", description = "Go on from a save.")
    private @Nullable String load;

    @CommandLine.Option(names = "--save", paramLabel = "FILE", description = "Save when play ends, for any reason.")
    private @Nullable String save;

    @CommandLine.Option(
            names = "--record",
            paramLabel = "FILE",
            description = "Write a replay when play ends, for any reason.")
    private @Nullable String record;

    boolean loads() {
        return load != null;
    }

    Option<String> saveFile() {
        return Option.of(save);
    }

    <C, S, A, E> LoadedGame<C, S, A, E> load(RuleSet<C, S, A, E> ruleSet, Io io) {
        String file = Objects.requireNonNull(load);
        LoadedGame<C, S, A, E> loaded =
                Saves.read(ruleSet, UserFiles.path(file)).getOrElseThrow(problem -> UserFiles.problem(file, problem));
        loaded.warnings().forEach(warning -> io.note("Warning: " + warning.message()));
        return loaded;
    }

    /** Checks now that the files can be written, and has the ending write them. */
    void keep(Session<?, ?, ?> session, Ending ending, Io io) {
        RuleSet<?, ?, ?, ?> ruleSet = session.game().ruleSet();
        if (save != null && record != null && UserFiles.areSame(save, record)) {
            throw Failure.usage("--save and --record need a file each.");
        }
        if (record != null) {
            String file = record;
            Stored.REPLAY.requireWritable(file, ruleSet);
            ending.add(() -> write(Stored.REPLAY, file, session, io));
        }
        if (save != null) {
            String file = save;
            if (load != null && UserFiles.areSame(load, file)) {
                UserFiles.requireWritable(file);
            } else {
                Stored.SAVE.requireWritable(file, ruleSet);
            }
            ending.add(() -> writeOrRescue(file, session, io));
        }
    }

    private static <S, A, E> void write(Stored stored, String file, Session<S, A, E> session, Io io) {
        try {
            stored.write(file, session.game(), session.close()).forEach(io::note);
        } catch (OutOfMemoryError e) {
            if (!session.shedHistory()) {
                throw e;
            }
            io.note("Warning: memory ran short, so " + Text.printable(file) + " gets "
                    + (session.match().canUndo() ? "only the latest history." : "no history."));
            write(stored, file, session, io);
            return;
        }
        if (io.isTerminal()) {
            io.note((stored == Stored.SAVE ? "Saved to " : "Recorded in ") + Text.printable(file) + ".");
        }
    }

    /** The disk may have filled, or the folder gone, since play began, and there is nobody left to ask. */
    private static <S, A, E> void writeOrRescue(String file, Session<S, A, E> session, Io io) {
        try {
            write(Stored.SAVE, file, session, io);
        } catch (Failure failure) {
            try {
                String text = Saves.write(
                        session.game(), session.close(), warning -> io.note("Warning: " + warning.message()));
                Path rescue = Files.writeString(Files.createTempFile("referee-", ".json"), text);
                throw Failure.problem(failure.getMessage() + ". The game was saved to " + rescue + " instead.");
            } catch (IOException | JsonException noWayOut) {
                throw failure;
            }
        }
    }
}
