/** The Long Way Home: a story in four scenes, each played by another rule set. */
@NullMarked
package com.example.longwayhome;

import org.jspecify.annotations.NullMarked;
