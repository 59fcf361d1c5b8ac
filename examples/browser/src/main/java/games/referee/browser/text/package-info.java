/** Makes text behave in the page as it does on the JVM, for any rule set. */
@NullMarked
package games.referee.browser.text;

import org.jspecify.annotations.NullMarked;
