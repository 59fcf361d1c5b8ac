package com.example.arcade;

import java.net.URL;
import java.net.URLClassLoader;
import org.jspecify.annotations.Nullable;

/**
 * The JDK itself remembers the last record whose {@code equals}, {@code hashCode} or {@code toString} it linked, and so
 * keeps that record's loader. This one takes its place, so that a test sees only what else holds a loader.
 */
public record LastRecord(@Nullable LastRecord next) {
    @SuppressWarnings("ReturnValueIgnored") // A first call links the method.
    static void replace() throws Exception {
        URL[] classes = {LastRecord.class.getProtectionDomain().getCodeSource().getLocation()};
        try (var loader = new URLClassLoader(classes, ClassLoader.getPlatformClassLoader())) {
            Class<?> fresh = loader.loadClass(LastRecord.class.getName());
            Object value = fresh.getConstructor(fresh).newInstance((Object) null);
            value.equals(fresh.cast(null));
            value.hashCode();
            value.toString();
        }
    }
}
