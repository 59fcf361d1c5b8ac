package org.teavm.classlib.java.util.concurrent.locks;

/**
 * Stands in for {@code ReentrantLock}, which Vavr's {@code Lazy} uses and TeaVM lacks. TeaVM finds it by this name and
 * package. A page has one thread, so there is nothing to lock.
 */
public final class TReentrantLock {
    /** Makes a lock. */
    public TReentrantLock() {}

    /** Has the lock at once. */
    public void lock() {}

    /** Has nobody to wake. */
    public void unlock() {}
}
