package games.referee.server;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import games.referee.core.InvalidValueException;
import games.referee.core.Rejection;
import games.referee.core.RuleSet;
import games.referee.json.Json;
import games.referee.table.Submission;
import games.referee.table.Table;
import games.referee.table.Update;
import java.lang.management.ManagementFactory;
import java.util.Random;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeoutException;

/** Finds what a client's config costs by playing a little of it, as only the rule set knows what its numbers mean. */
final class Trials {
    private static final int AT_ONCE = 2;
    private static final int POLL_MILLIS = 20;

    /** Rules cannot be stopped in the middle of a step, so one that overruns keeps its place until it ends. */
    private final Semaphore places = new Semaphore(AT_ONCE, true);

    /** Returns only if the terms are within the limits. */
    void require(Terms terms, RuleSet<?, ?, ?, ?> ruleSet) throws InterruptedException {
        if (!places.tryAcquire(2 * Limits.TRIAL_TIME.toMillis(), MILLISECONDS)) {
            throw Refusal.busy("Other configs are being tried. Try again.");
        }
        FutureTask<Boolean> trial = new FutureTask<>(() -> {
            try {
                play(terms.start(ruleSet));
                return true;
            } finally {
                places.release();
            }
        });
        Thread thread = new Thread(trial, "trial");
        thread.setDaemon(true);
        thread.start();
        // The processor's time, not the clock's, so that a busy machine refuses no more than an idle one.
        while (!isDone(trial)) {
            if (ManagementFactory.getThreadMXBean().getThreadCpuTime(thread.getId()) > Limits.TRIAL_TIME.toNanos()) {
                trial.cancel(true);
                throw Refusal.tooCostly("Setting this game up and playing " + Limits.TRIAL_MOVES + " moves takes over "
                        + Limits.TRIAL_TIME.toMillis() + " ms.");
            }
        }
    }

    private static boolean isDone(FutureTask<Boolean> trial) throws InterruptedException {
        try {
            return trial.get(POLL_MILLIS, MILLISECONDS);
        } catch (TimeoutException notYet) {
            return false;
        } catch (ExecutionException e) {
            if (e.getCause() instanceof InvalidValueException wrong) {
                throw Refusal.of(Rejection.of("bad-config", "config: " + wrong.getMessage()));
            }
            throw e.getCause() instanceof Refusal refusal ? refusal : new IllegalStateException(e);
        }
    }

    private static void play(Table<?, ?, ?> start) {
        Random random = new Random(0);
        Table<?, ?, ?> table = start;
        for (int move = 0; move < Limits.TRIAL_MOVES && !Thread.interrupted(); move++) {
            int seat = table.watch(table.step()).awaited().getOrElse(0);
            Update<?> update = table.update(seat, table.step());
            atMost(Limits.LEGAL_MOVES, update.legal().size(), "legal moves");
            atMost(Limits.VIEW_LENGTH, Json.write(update.view()).length(), "characters in a view");
            if (update.legal().isEmpty()) {
                return;
            }
            String command = update.legal().get(random.nextInt(update.legal().size()));
            var next = table.submit(new Submission(seat, command, table.step(), "trial " + move));
            table = next.isRight() ? next.get() : table;
        }
    }

    private static void atMost(int most, int found, String what) {
        if (found > most) {
            throw Refusal.tooCostly("This config gives " + found + " " + what + ", and the most is " + most + ".");
        }
    }
}
