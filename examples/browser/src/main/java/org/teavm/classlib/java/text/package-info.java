/** What TeaVM's class library lacks. */
@NullMarked
package org.teavm.classlib.java.text;

import org.jspecify.annotations.NullMarked;
