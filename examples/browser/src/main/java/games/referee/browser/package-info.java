/**
 * What the page calls. It holds no rule: text comes in, and views, events and odds go out as JSON text. Start at
 * {@code Setup}, which makes a {@code Table}. Each game has a {@code Presenter}.
 */
@NullMarked
package games.referee.browser;

import org.jspecify.annotations.NullMarked;
