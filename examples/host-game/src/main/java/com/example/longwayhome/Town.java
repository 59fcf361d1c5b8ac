package com.example.longwayhome;

import games.referee.zombicide.ZombicideAction;
import games.referee.zombicide.ZombicideConfig;
import games.referee.zombicide.ZombicideEvent;
import games.referee.zombicide.ZombicideRules;
import games.referee.zombicide.ZombicideSnapshot;
import io.vavr.collection.List;
import io.vavr.control.Option;

/** Scene three: our own survivors, and a much nearer goal. */
final class Town {
    private Town() {}

    static Scene<?, ?, ?> scene() {
        var config = ZombicideConfig.builder()
                .survivors(List.of("Pilot", "Miner"))
                .winXp(4)
                .build();
        var rules = ZombicideRules.ruleSet()
                .variant("town")
                .summary("The town: the dead walk here. One of you must fell four.")
                .narrate(
                        ZombicideEvent.GameWon.class,
                        won -> Option.some(won.survivor() + " kicks in the depot's door. There is a tank inside."))
                .build();
        return new Scene<>(
                rules.game(config),
                "fighter",
                ZombicideAction.class,
                ZombicideEvent.class,
                Move.Town::new,
                game -> new Saved.Town((ZombicideSnapshot) game));
    }
}
