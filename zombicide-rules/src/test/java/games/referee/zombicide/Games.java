package games.referee.zombicide;

import static games.referee.zombicide.Positions.CLASSIC;
import static games.referee.zombicide.Positions.COMPANION;
import static games.referee.zombicide.Positions.ENDLESS;
import static games.referee.zombicide.Positions.END_ROUND;
import static games.referee.zombicide.Positions.STREETS;

import games.referee.testkit.Playthroughs;
import games.referee.zombicide.ZombicideAction.Attack;
import games.referee.zombicide.ZombicideAction.Award;
import games.referee.zombicide.ZombicideAction.Choose;
import games.referee.zombicide.ZombicideAction.Damage;
import games.referee.zombicide.ZombicideAction.Discard;
import games.referee.zombicide.ZombicideAction.End;
import games.referee.zombicide.ZombicideAction.Equip;
import games.referee.zombicide.ZombicideAction.Give;
import games.referee.zombicide.ZombicideAction.Grant;
import games.referee.zombicide.ZombicideAction.Heal;
import games.referee.zombicide.ZombicideAction.Join;
import games.referee.zombicide.ZombicideAction.Move;
import games.referee.zombicide.ZombicideAction.Remove;
import games.referee.zombicide.ZombicideAction.Search;
import games.referee.zombicide.ZombicideAction.Spawn;
import games.referee.zombicide.ZombicideAction.Spend;
import games.referee.zombicide.ZombicideAction.Stow;
import games.referee.zombicide.ZombicideAction.Swap;
import games.referee.zombicide.ZombicideAction.Use;
import games.referee.zombicide.ZombicideAction.Wound;
import io.vavr.collection.List;
import io.vavr.control.Option;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;

/** Generated configs, actions and games. */
final class Games {
    private Games() {}

    static Playthroughs<ZombicideConfig, ZombicideState, ZombicideAction, ZombicideEvent> under(
            Arbitrary<ZombicideConfig> configs) {
        return Playthroughs.of(ZombicideRules.ruleSet())
                .configs(configs)
                .alsoTrying(actions())
                .rarely(End.class::isInstance)
                .ledBy("fighter");
    }

    /** The default numbers, on both boards and with up to three survivors. */
    static Arbitrary<ZombicideConfig> standardConfigs() {
        return Combinators.combine(Arbitraries.of(CLASSIC, STREETS, COMPANION, ENDLESS), between(1, 3))
                .as((config, size) -> config.toBuilder()
                        .survivors(List.of("Ana", "Åsa Öberg", "Оксана").take(size))
                        .build());
    }

    static Arbitrary<ZombicideConfig> anyConfigs() {
        var items = CLASSIC.items()
                .appendAll(List.of(
                        Item.builder().id("key").findable(false).build(),
                        Item.builder()
                                .id("grenade")
                                .damage(3)
                                .rangedDamage(2)
                                .splash(2)
                                .stuns(true)
                                .build(),
                        Item.builder()
                                .id("feast")
                                .heals(2)
                                .extraActions(1)
                                .useCost(2)
                                .build()));
        var skills = CLASSIC.skills()
                .appendAll(List.of(
                        Skill.builder().id("lore").level(Level.YELLOW).build(),
                        Skill.builder()
                                .id("giant")
                                .level(Level.ORANGE)
                                .extraHands(2)
                                .extraLives(2)
                                .freeMoves(2)
                                .build()));
        return Combinators.combine(standardConfigs(), between(0, 4).list().ofSize(9), Arbitraries.of(true, false))
                .as((config, n, ownKinds) -> config.toBuilder()
                        .actions(1 + n.get(0))
                        .woundLimit(1 + n.get(1))
                        .capacity(2 * n.get(2))
                        .hands(1 + n.get(3))
                        .searches(n.get(4))
                        .xpPerKill(5 * n.get(5))
                        .zombieWoundLimit(1 + n.get(6))
                        .zombieActions(n.get(7) % 3)
                        .maxZombies(6 + n.get(8))
                        .maxSurvivors(4)
                        .items(ownKinds ? items : config.items())
                        .skills(ownKinds ? skills : config.skills())
                        .zombieKinds(ownKinds ? ZombicideConfig.outbreak().zombieKinds() : config.zombieKinds())
                        .startedAt(Option.when(ownKinds, 1_700_000_000_000L))
                        .build());
    }

    private static Arbitrary<Integer> between(int min, int max) {
        return Arbitraries.of(List.rangeClosed(min, max).asJava());
    }

    /** Every kind of action, with arguments that may or may not fit. */
    private static Arbitrary<ZombicideAction> actions() {
        Arbitrary<String> items =
                Arbitraries.of(CLASSIC.items().map(Item::id).append("grenade").asJava());
        return Combinators.combine(
                        Arbitraries.of("Ana", "ana", "Åsa Öberg", "ОКСАНА", "Bo"),
                        items,
                        items,
                        Arbitraries.of(0, 1, 1, 2, 5, 6, 11, 17, 24, 43, 1_000_001),
                        Arbitraries.of(CLASSIC.skills().map(Skill::id).asJava()),
                        Arbitraries.of("square", "market", "alley", "street"))
                .flatAs((name, item, other, amount, skill, zone) -> Arbitraries.<ZombicideAction>of(
                        new Attack(name, "z" + amount),
                        new Attack(name, "z" + amount, item),
                        new Move(name, zone),
                        new Search(name),
                        new Use(name, item),
                        new Equip(name, item),
                        new Swap(name, item, other),
                        new Stow(name, item),
                        new Discard(name, item),
                        new Choose(name, skill),
                        END_ROUND,
                        new Join(name),
                        new Give(name, item),
                        new Wound(name, amount % 3),
                        new Heal(name, amount),
                        new Award(name, amount),
                        new Spend(name),
                        new Grant(name, skill),
                        new Spawn(amount % 2 == 0 ? "walker" : "brute", zone),
                        new Remove("z" + amount),
                        new Damage("z" + amount, amount)));
    }
}
