package com.example.longwayhome;

import games.referee.dungeon.DungeonAction;
import games.referee.galaxy.GalaxyAction;
import games.referee.tank.TankAction;
import games.referee.zombicide.ZombicideAction;

/** The story's actions: those of its four scenes, and one of its own. */
public sealed interface Move {
    /** Goes on to the next scene, once this one is won. */
    record Onward() implements Move {}

    /** An action of the game that a scene holds. */
    sealed interface Inner extends Move {
        /** The game's own action. */
        Object action();
    }

    /** In the first scene. */
    record Ambush(GalaxyAction action) implements Inner {}

    /** In the second. */
    record Mine(DungeonAction action) implements Inner {}

    /** In the third. */
    record Town(ZombicideAction action) implements Inner {}

    /** In the last. */
    record Spaceport(TankAction action) implements Inner {}
}
