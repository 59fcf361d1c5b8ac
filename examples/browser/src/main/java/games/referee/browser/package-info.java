/** What the page calls. It holds no rule: text comes in, and views, events and odds go out as JSON text. */
@NullMarked
package games.referee.browser;

import org.jspecify.annotations.NullMarked;
