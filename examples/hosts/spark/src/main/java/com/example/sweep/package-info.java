/** A balance sweep on Apache Spark. {@code Sweep} splits the games among tasks and merges what they send back. */
@NullMarked
package com.example.sweep;

import org.jspecify.annotations.NullMarked;
