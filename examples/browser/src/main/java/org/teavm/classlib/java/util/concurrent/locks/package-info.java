/** What TeaVM's class library lacks. */
@NullMarked
package org.teavm.classlib.java.util.concurrent.locks;

import org.jspecify.annotations.NullMarked;
