/** A plug-in with a game of its own, and a mod of one that the host has. */
@NullMarked
package com.example.sample;

import org.jspecify.annotations.NullMarked;
