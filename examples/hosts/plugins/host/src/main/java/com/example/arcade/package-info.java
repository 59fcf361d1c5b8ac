/** A host that loads games from jars, and lets them go again. Start at {@link com.example.arcade.Plugin}. */
@NullMarked
package com.example.arcade;

import org.jspecify.annotations.NullMarked;
