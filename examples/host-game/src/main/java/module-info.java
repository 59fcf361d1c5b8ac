/** A small game that embeds all four of Referee's rule sets. */
module com.example.longwayhome {
    requires games.referee.dungeon;
    requires games.referee.galaxy;
    requires games.referee.json;
    requires games.referee.tank;
    requires games.referee.zombicide;
    requires static org.jspecify;

    // Saves and the notation read the records of Saved and Move.
    exports com.example.longwayhome;
}
