package games.referee.harness.play;

import games.referee.harness.Failure;
import games.referee.harness.Io;
import java.util.ArrayDeque;
import java.util.Deque;

/** What must be done when play ends, by itself, by an error or by a signal: once each, the last added first. */
public final class Ending {
    private final Io io;
    private final Deque<Runnable> tasks = new ArrayDeque<>();
    private boolean hasRun;
    private volatile boolean hasFailed;

    Ending(Io io) {
        this.io = io;
    }

    /** Adds a task. One that fails is reported, and the others still run. */
    public synchronized void add(Runnable task) {
        tasks.push(task);
    }

    /** Plays, then runs the tasks. What stopped play is reported last, when the terminal is in order again. */
    void after(Runnable play) {
        Thread onSignal = new Thread(this::runTasks, "ending");
        Runtime.getRuntime().addShutdownHook(onSignal);
        int exitCode = 0;
        try {
            play.run();
            runTasks();
        } catch (Throwable thrown) {
            boolean wasSignalled = !runTasks();
            exitCode = wasSignalled ? 1 : Failure.of(thrown).report(io);
        }
        forget(onSignal);
        if (exitCode != 0 || hasFailed) {
            throw Failure.problem("");
        }
    }

    /** Whether this call was the first. */
    private synchronized boolean runTasks() {
        boolean isFirst = !hasRun;
        hasRun = true;
        while (!tasks.isEmpty()) {
            try {
                tasks.pop().run();
            } catch (Throwable thrown) {
                hasFailed |= Failure.of(thrown).report(io) != 0;
            }
        }
        return isFirst;
    }

    private static void forget(Thread hook) {
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
        } catch (IllegalStateException alreadyShuttingDown) {
            // A signal came first, and the hook finds nothing left to do.
        }
    }
}
