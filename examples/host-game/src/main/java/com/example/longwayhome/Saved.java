package com.example.longwayhome;

import games.referee.dungeon.DungeonSnapshot;
import games.referee.galaxy.GalaxySnapshot;
import games.referee.tank.TankSnapshot;
import games.referee.zombicide.ZombicideSnapshot;

/** What a save holds: the scene, with its game's own snapshot. */
public sealed interface Saved {
    /** The snapshot of the scene's game. */
    Object game();

    /** The first scene. */
    record Ambush(GalaxySnapshot game) implements Saved {}

    /** The second. */
    record Mine(DungeonSnapshot game) implements Saved {}

    /** The third. */
    record Town(ZombicideSnapshot game) implements Saved {}

    /** The last. */
    record Spaceport(TankSnapshot game) implements Saved {}
}
