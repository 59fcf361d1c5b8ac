package com.example.arcade;

import games.referee.core.RuleSet;
import io.vavr.collection.Seq;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ServiceConfigurationError;
import java.util.jar.JarFile;

/**
 * A jar of rule sets and mods, in a class loader of its own. Its classes are unloaded once it is closed and the host has
 * dropped it, with its games and matches.
 *
 * @param ruleSets those that the jar adds to the host's own
 */
record Plugin(URLClassLoader loader, Seq<RuleSet<?, ?, ?, ?>> ruleSets) implements AutoCloseable {
    static Plugin open(Path jar) throws IOException {
        try {
            // A class loader passes over a missing or damaged jar in silence.
            new JarFile(jar.toFile()).close();
        } catch (IOException e) {
            throw new IOException(jar + " cannot be opened as a jar: " + e, e);
        }
        var loader = new URLClassLoader(new URL[] {jar.toUri().toURL()}, Plugin.class.getClassLoader());
        try {
            return new Plugin(loader, addedBy(loader));
        } catch (ServiceConfigurationError | LinkageError | RuntimeException e) {
            loader.close();
            throw new IOException(jar + " cannot be loaded: " + e.getMessage(), e);
        }
    }

    /** A loader offers its parent's rule sets too. */
    private static Seq<RuleSet<?, ?, ?, ?>> addedBy(ClassLoader loader) {
        Seq<RuleSet<?, ?, ?, ?>> all = RuleSet.discover(loader);
        Seq<String> hosts = RuleSet.discover(loader.getParent()).map(RuleSet::id);
        all.groupBy(RuleSet::id).forEach((id, same) -> {
            if (same.size() > 1) {
                throw new IllegalStateException("the id '" + id + "' is taken, and saves tell games by their ids");
            }
        });
        Seq<RuleSet<?, ?, ?, ?>> added = all.filter(ruleSet -> !hosts.contains(ruleSet.id()));
        if (added.isEmpty()) {
            throw new IllegalStateException("it names no new RuleSetProvider in META-INF/services");
        }
        return added;
    }

    @Override
    public void close() throws IOException {
        loader.close();
    }
}
