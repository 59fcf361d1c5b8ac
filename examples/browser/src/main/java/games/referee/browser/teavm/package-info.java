/**
 * Reflection on records and sealed families, which TeaVM lacks. It is worked out as the page is compiled, for every type
 * that may be asked about, so a game needs no list of its classes.
 */
@NullMarked
package games.referee.browser.teavm;

import org.jspecify.annotations.NullMarked;
