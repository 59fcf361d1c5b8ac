package games.referee.server;

/**
 * News for a table's sockets, on every server.
 *
 * @param socket the name of the socket that it comes from, if one does
 */
record Notice(Kind kind, String table, int seat, String socket, String packet) {
    enum Kind {
        /** A move was committed. */
        MOVED,
        /** A socket has taken a seat. The others answer with {@link #HERE}. */
        JOINED,
        /** A socket that is about to join wants its seat's other sockets closed. */
        ALONE,
        HERE,
        LEFT,
        PACKET
    }
}
