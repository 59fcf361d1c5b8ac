package com.example.longwayhome;

import games.referee.zombicide.ZombicideConfig;
import games.referee.zombicide.ZombicideEvent;
import games.referee.zombicide.ZombicideNarrator;
import games.referee.zombicide.ZombicideRules;
import io.vavr.collection.List;

/** Scene three: our own survivors, and a much nearer goal. */
final class Town {
    private Town() {}

    static Scene<?, ?, ?, ?> scene() {
        var config = ZombicideConfig.builder()
                .survivors(List.of("Pilot", "Miner"))
                .winXp(4)
                .build();
        return new Scene<>(
                "The town: the dead walk here. One of you must fell four.",
                ZombicideRules.ruleSet().game(config),
                Town::tell,
                "fighter");
    }

    private static String tell(ZombicideEvent event) {
        return event instanceof ZombicideEvent.GameWon won
                ? won.survivor() + " kicks in the depot's door. There is a tank inside."
                : ZombicideNarrator.INSTANCE.narrate(event);
    }
}
