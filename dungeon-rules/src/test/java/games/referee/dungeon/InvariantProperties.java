package games.referee.dungeon;

import static games.referee.dungeon.Dungeons.only;
import static games.referee.dungeon.Dungeons.withEnemies;
import static org.assertj.core.api.Assertions.assertThat;

import games.referee.core.HostAction;
import games.referee.core.grid.Position;
import games.referee.dungeon.DungeonEvent.EnemyAppeared;
import games.referee.dungeon.DungeonEvent.EnemyAttacked;
import games.referee.dungeon.DungeonEvent.EnemyKilled;
import games.referee.dungeon.DungeonEvent.EnemyMoved;
import games.referee.dungeon.DungeonEvent.EnemyVanished;
import games.referee.dungeon.DungeonEvent.GameWon;
import games.referee.dungeon.DungeonEvent.ItemPickedUp;
import games.referee.dungeon.DungeonEvent.PlayerAttacked;
import games.referee.dungeon.DungeonEvent.PlayerDied;
import games.referee.dungeon.DungeonEvent.StairsTaken;
import games.referee.testkit.Playthrough;
import io.vavr.collection.Seq;
import io.vavr.collection.SortedMap;
import io.vavr.collection.SortedSet;
import io.vavr.collection.TreeMap;
import io.vavr.collection.TreeSet;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.statistics.Statistics;

class InvariantProperties {
    @Provide
    Arbitrary<Played> games() {
        return Generated.games(40).arbitrary().map(Played::new);
    }

    record Played(Playthrough<DungeonConfig, DungeonState, DungeonAction, DungeonEvent> game) {
        DungeonRules rules() {
            return (DungeonRules) game.game().rules();
        }

        Seq<LevelElement.Enemy> enemies(DungeonState state) {
            return only(LevelElement.Enemy.class, rules().elements(state));
        }

        boolean had(Class<?> event) {
            return game.events().exists(event::isInstance);
        }
    }

    private static void reached(String what, boolean happened) {
        Statistics.label(what)
                .collect(happened)
                .coverage(checker -> checker.check(true).count(count -> count > 0));
    }

    private static long steps(Position from, Position to) {
        return from.distanceSquared(to);
    }

    @Property(seed = "1", tries = 30)
    void noTwoCreaturesShareACellAndNoneIsInAWall(@ForAll("games") Played played) {
        for (DungeonState state : played.game.states()) {
            Seq<LevelElement> solid = played.rules()
                    .elements(state)
                    .filter(each -> !(each instanceof LevelElement.Item
                            || each instanceof LevelElement.CustomItem
                            || each instanceof LevelElement.Stairs))
                    .filter(each -> !(each instanceof LevelElement.Feature feature) || feature.solid());
            assertThat(solid.map(LevelElement::position).distinct().size()).isEqualTo(solid.size());
        }
        reached("a crowd", played.enemies(played.game.states().head()).size() > 40);
        reached("stairs", played.had(StairsTaken.class));
    }

    @Property(seed = "2", tries = 30)
    void nobodyMovesMoreThanAStepAndASnakeNeverMovesCloser(@ForAll("games") Played played) {
        boolean snakeFled = false;
        for (var move : played.game
                .moves()
                .filter(move -> !(move.action() instanceof HostAction)
                        && move.before().floor() == move.after().floor())) {
            Position player = move.after().position();
            assertThat(steps(move.before().position(), player)).isLessThanOrEqualTo(1);
            var before = played.enemies(move.before()).toMap(LevelElement.Enemy::id, LevelElement::position);
            for (LevelElement.Enemy enemy : played.enemies(move.after())) {
                Position from = before.get(enemy.id()).get();
                assertThat(steps(from, enemy.position())).isLessThanOrEqualTo(1);
                if (enemy.kind().equals("snake") && !from.equals(enemy.position())) {
                    snakeFled = true;
                    assertThat(steps(enemy.position(), player)).isGreaterThan(steps(from, player));
                }
            }
        }
        reached("a snake fled", snakeFled);
    }

    @Property(seed = "3", tries = 40)
    void hpStaysBetweenZeroAndItsMaximum(@ForAll("games") Played played) {
        int maxHp = played.game.config().player().hp();
        for (DungeonState state : played.game.states()) {
            assertThat(state.hp()).isBetween(0, maxHp);
            assertThat(played.enemies(state).forAll(enemy -> enemy.hp() >= 1 && enemy.hp() <= enemy.maxHp()))
                    .isTrue();
        }
        reached("death", played.had(PlayerDied.class));
        reached("a kill", played.had(EnemyKilled.class));
        reached(
                "healing up to the cap",
                only(ItemPickedUp.class, played.game.events())
                        .exists(item -> item.kind() == ItemKind.FOOD && item.gain() < 10 && item.total() == maxHp));
    }

    @Property(seed = "4", tries = 80)
    void rememberedWallsAreJustThoseThatHaveBeenInRange(@ForAll("games") Played played) {
        int radius = played.game.config().sightRadius();
        SortedMap<Integer, SortedSet<Position>> known = TreeMap.empty();
        boolean recalled = false;
        for (DungeonState state : played.game.states()) {
            SortedSet<Position> inRange =
                    TreeSet.ofAll(only(LevelElement.Wall.class, played.rules().elements(state))
                            .map(LevelElement::position)
                            .filter(wall -> steps(wall, state.position()) <= (long) radius * radius));
            known = known.put(state.floor(), inRange, SortedSet::union);
            assertThat(played.rules().view(state).walls())
                    .isEqualTo(known.get(state.floor()).get().toVector());
            recalled |= known.get(state.floor()).get().size() > inRange.size();
        }
        reached("a wall out of sight", recalled);
        reached(
                "a return upstairs",
                only(StairsTaken.class, played.game.events()).exists(e -> e.kind() == StairsKind.UP));
    }

    @Property(seed = "5", tries = 30)
    void statesThatDifferOnlyOutOfSightHaveEqualViews(@ForAll("games") Played played) {
        DungeonRules rules = played.rules();
        DungeonState state = played.game.end().state();
        DungeonView view = rules.view(state);
        DungeonSnapshot snapshot = rules.snapshot(state);
        DungeonSnapshot changed = withEnemies(snapshot, state.floor() - 1, all -> {
            var parts = all.partition(enemy -> view.inSight(enemy.x(), enemy.y()));
            // One hidden enemy is removed, and the others are wounded and change places.
            return parts._2()
                    .drop(parts._2().size() > 1 ? 1 : 0)
                    .zipWith(
                            parts._2(),
                            (enemy, other) -> enemy.toBuilder()
                                    .x(other.x())
                                    .y(other.y())
                                    .hp(1)
                                    .build())
                    .appendAll(parts._1());
        });
        DungeonState other = rules.restore(changed);
        assertThat(rules.view(other)).isEqualTo(view);
        assertThat(rules.legalActions(other)).isEqualTo(rules.legalActions(state));
        reached("a hidden difference", !other.equals(state));
    }

    @Property(seed = "6", tries = 30)
    void anAttackDrawsAtMostOneCounterattack(@ForAll("games") Played played) {
        for (var move : played.game.moves()) {
            // A capital is an attack, by the player or an enemy, and a small letter is a blow back.
            String blows = move.events()
                    .map(event -> event instanceof PlayerAttacked e
                            ? (e.blow().counter() ? "p" : "P")
                            : event instanceof EnemyAttacked e ? (e.blow().counter() ? "e" : "E") : "")
                    .mkString();
            assertThat(blows).matches("(Pe?)?(Ep?)*");
        }
        reached(
                "the player struck back",
                only(PlayerAttacked.class, played.game.events())
                        .exists(e -> e.blow().counter()));
        reached(
                "an enemy struck back",
                only(EnemyAttacked.class, played.game.events())
                        .exists(e -> e.blow().counter()));
    }

    @Property(seed = "7", tries = 30)
    void thePlayersEventsTakeOneViewToTheNext(@ForAll("games") Played played) {
        DungeonRules rules = played.rules();
        boolean vanished = false;
        for (var move : played.game.moves()) {
            SortedMap<Integer, Position> shown = positions(rules.view(move.before()));
            for (DungeonEvent event : rules.playerEvents(move.before(), move.events(), move.after())) {
                shown = follow(shown, event);
                vanished |= event instanceof EnemyVanished;
            }
            assertThat(shown).isEqualTo(positions(rules.view(move.after())));
        }
        reached("an enemy vanished", vanished);
    }

    static SortedMap<Integer, Position> positions(DungeonView view) {
        return view.enemies().toSortedMap(LevelElement.Enemy::id, LevelElement::position);
    }

    static SortedMap<Integer, Position> follow(SortedMap<Integer, Position> shown, DungeonEvent event) {
        if (event instanceof EnemyAppeared e) {
            assertThat(shown.containsKey(e.id())).isFalse();
            return shown.put(e.id(), new Position(e.x(), e.y()));
        } else if (event instanceof EnemyMoved e) {
            return shown.put(e.id(), shown.get(e.id()).get().step(e.direction()));
        } else if (event instanceof EnemyVanished e) {
            assertThat(shown.get(e.id())).containsExactly(new Position(e.x(), e.y()));
            return shown.remove(e.id());
        }
        return event instanceof EnemyKilled e ? shown.remove(e.id()) : shown;
    }

    @Property(seed = "8", tries = 30)
    void everyStateComesBackFromItsSnapshot(@ForAll("games") Played played) {
        for (DungeonState state : played.game.states()) {
            assertThat(played.rules().restore(played.rules().snapshot(state))).isEqualTo(state);
        }
        reached("a lower floor", played.game.states().exists(state -> state.floor() > 1));
        reached("a win", played.had(GameWon.class));
        reached("an item", played.had(ItemPickedUp.class));
    }
}
