package games.referee.harness.play;

import games.referee.harness.Failure;
import games.referee.harness.Io;
import java.util.ArrayDeque;
import java.util.Deque;

/** What must be done when play ends, by itself, by an error or by a signal: once each, the last added first. */
public final class Ending {
    private final Io io;
    private final Deque<Runnable> tasks = new ArrayDeque<>();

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
        Throwable stoppedBy = null;
        try {
            play.run();
        } catch (Throwable thrown) {
            stoppedBy = thrown;
        }
        boolean tasksFailed = runTasks();
        // After a signal, play is stopped by the closing of what it uses, which is nothing to report.
        boolean wasSignalled = !forget(onSignal);
        boolean playFailed =
                stoppedBy != null && !wasSignalled && Failure.of(stoppedBy).report(io) != 0;
        if (tasksFailed || playFailed) {
            throw Failure.problem("");
        }
    }

    /** Says whether any failed. */
    private synchronized boolean runTasks() {
        boolean hasFailed = false;
        while (!tasks.isEmpty()) {
            try {
                tasks.pop().run();
            } catch (Throwable thrown) {
                hasFailed |= Failure.of(thrown).report(io) != 0;
            }
        }
        return hasFailed;
    }

    private static boolean forget(Thread hook) {
        try {
            return Runtime.getRuntime().removeShutdownHook(hook);
        } catch (IllegalStateException alreadyShuttingDown) {
            return false;
        }
    }
}
