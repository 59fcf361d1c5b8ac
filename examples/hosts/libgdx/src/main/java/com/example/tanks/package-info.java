/** A desktop tank game on libGDX. {@code Battle} is the part that talks to Referee. */
@NullMarked
package com.example.tanks;

import org.jspecify.annotations.NullMarked;
