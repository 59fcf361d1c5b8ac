package games.referee.zombicide;

import io.vavr.collection.Array;

/** Makes a {@link ZombicideView}. */
final class Views {
    private Views() {}

    static ZombicideView of(Town town, ZombicideState state) {
        return ImmutableZombicideView.builder()
                .round(state.round())
                .level(state.level())
                .zombies(Array.of(state.zombies).map(zombie -> zombie.shown(town)))
                .survivors(
                        state.survivors().zipWithIndex((survivor, seat) -> card(survivor, town.id(state.zones[seat]))))
                .owed(state.survivors().flatMap(Survivor::owed))
                .build();
    }

    private static SurvivorView card(Survivor survivor, String zone) {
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
                .searchesLeft(survivor.searchesLeft())
                .capacity(survivor.capacity())
                .handLimit(survivor.handLimit())
                .hands(survivor.hands())
                .reserve(survivor.reserve())
                .skills(survivor.skillTree().unlocked())
                .potentialSkills(survivor.skillTree().potential())
                .build();
    }
}
