package games.referee.zombicide;

import games.referee.zombicide.play.Obligations;
import games.referee.zombicide.play.SurvivorState;
import games.referee.zombicide.play.World;

/** Makes a {@link ZombicideView}. It stands beside the views because their builders are not public. */
final class Views {
    private Views() {}

    static ZombicideView of(World world) {
        return ZombicideView.builder()
                .round(world.round())
                .level(world.level())
                .zombies(world.zombiesShown())
                .survivors(world.survivors().zipWith(world.zones().map(world::zoneId), Views::card))
                .owed(world.survivors().flatMap(Obligations::of))
                .build();
    }

    private static SurvivorView card(SurvivorState state, String zone) {
        Survivor survivor = new Survivor(state);
        return SurvivorView.builder()
                .name(survivor.name())
                .alive(survivor.isAlive())
                .zone(zone)
                .wounds(survivor.wounds())
                .woundLimit(survivor.woundLimit())
                .xp(survivor.xp())
                .level(survivor.level())
                .actionsLeft(survivor.actionsLeft())
                .freeMovesLeft(survivor.freeMovesLeft())
                .searchesLeft(state.searchesLeft())
                .capacity(survivor.capacity())
                .handLimit(survivor.handLimit())
                .hands(survivor.hands())
                .reserve(survivor.reserve())
                .skills(survivor.skillTree().unlocked())
                .potentialSkills(survivor.skillTree().potential())
                .build();
    }
}
