package games.referee.browser.teavm;

/**
 * One component of a record. It is public because TeaVM runs {@link Shapes} in a class loader of its own.
 *
 * @param name its name
 * @param type its type
 * @param item the type that it holds, where it is generic; otherwise its own
 */
public record Part(String name, Class<?> type, Class<?> item) {}
