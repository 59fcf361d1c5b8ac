/** A small game that embeds all four of Referee's rule sets. */
module com.example.longwayhome {
    requires transitive games.referee.dungeon;
    requires transitive games.referee.galaxy;
    requires games.referee.json;
    requires transitive games.referee.tank;
    requires transitive games.referee.zombicide;
    requires static org.jspecify;

    // Saves and the notation read the records of Saved and Move.
    exports com.example.longwayhome;
}
