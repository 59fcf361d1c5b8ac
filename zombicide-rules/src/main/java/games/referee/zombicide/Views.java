package games.referee.zombicide;

import games.referee.zombicide.config.Town;
import games.referee.zombicide.play.SurvivorState;

/** Makes a {@link ZombicideView}. It stands beside the views because their builders are not public. */
final class Views {
    private Views() {}

    static ZombicideView of(Town town, ZombicideState state) {
        return ImmutableZombicideView.builder()
                .round(state.round())
                .level(state.level())
                .zombies(state.world.zombies().map(zombie -> zombie.shown(town)))
                .survivors(state.world.survivors().zipWith(state.world.zones().map(town::id), Views::card))
                .owed(state.survivors().flatMap(Survivor::owed))
                .build();
    }

    private static SurvivorView card(SurvivorState state, String zone) {
        Survivor survivor = new Survivor(state);
        return ImmutableSurvivorView.builder()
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
