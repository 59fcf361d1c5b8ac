package games.referee.zombicide;

import games.referee.zombicide.ZombicideAction.Award;
import games.referee.zombicide.ZombicideAction.Give;
import games.referee.zombicide.ZombicideAction.Heal;
import games.referee.zombicide.ZombicideAction.Join;
import games.referee.zombicide.ZombicideAction.Spend;
import games.referee.zombicide.ZombicideAction.Wound;
import io.vavr.collection.List;
import io.vavr.collection.Seq;

/** A sample of each host action, for a console to complete from. */
final class HostExamples {
    private HostExamples() {}

    static Seq<ZombicideAction> in(ZombicideRules rules, ZombicideState state) {
        Seq<ZombicideAction> joins = List.of("Ana", "Bo", "Cy", "Di")
                .filter(name -> state.survivor(name).isEmpty())
                .take(1)
                .map(Join::new);
        return state.survivors()
                .filter(Survivor::isAlive)
                .flatMap(survivor -> on(survivor.name(), rules.config()))
                .appendAll(joins)
                .filter(action -> rules.check(state, action).isEmpty());
    }

    private static Seq<ZombicideAction> on(String name, ZombicideConfig config) {
        return List.<ZombicideAction>of(new Wound(name, 1), new Heal(name, 1), new Award(name, 1), new Spend(name))
                .appendAll(config.items().map(item -> new Give(name, item.id())));
    }
}
