package games.referee.zombicide;

import static games.referee.zombicide.Positions.CLASSIC;
import static games.referee.zombicide.Positions.assertInvalid;
import static games.referee.zombicide.Positions.survivor;
import static org.assertj.core.api.Assertions.assertThat;

import games.referee.core.Rejection;
import games.referee.zombicide.ZombicideEvent.ActionSpent;
import games.referee.zombicide.ZombicideEvent.ActionsRefilled;
import games.referee.zombicide.ZombicideEvent.ItemDiscarded;
import games.referee.zombicide.ZombicideEvent.ItemEquipped;
import games.referee.zombicide.ZombicideEvent.ItemGained;
import games.referee.zombicide.ZombicideEvent.ItemStowed;
import games.referee.zombicide.ZombicideEvent.ItemUsed;
import games.referee.zombicide.ZombicideEvent.SurvivorDied;
import games.referee.zombicide.ZombicideEvent.SurvivorHealed;
import games.referee.zombicide.ZombicideEvent.SurvivorWounded;
import games.referee.zombicide.ZombicideRejection.SurvivorDead;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Either;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

class SurvivorTest {
    private static final Survivor ANA = Survivor.of("Ana");

    @SafeVarargs
    private static Change<Survivor> after(Function<Survivor, Either<Rejection, Change<Survivor>>>... operations) {
        Change<Survivor> change = new Change<>(ANA, List.empty());
        for (var operation : operations) {
            change = change.then(operation).get();
        }
        return change;
    }

    @Test
    void aSurvivorNeedsNoGameAndNoRng() {
        Change<Survivor> day = after(
                ana -> ana.give("axe"),
                ana -> ana.give("food"),
                ana -> ana.stow("axe"),
                ana -> ana.swap("axe", "food"),
                ana -> ana.equip("food"),
                ana -> ana.use("food"),
                ana -> ana.discard("axe"),
                ana -> ana.wound(2),
                ana -> ana.heal(9),
                Survivor::spendAction,
                Survivor::beginRound);
        assertThat(day.events())
                .containsExactly(
                        new ItemGained("Ana", "axe", true),
                        new ItemGained("Ana", "food", true),
                        new ItemStowed("Ana", "axe"),
                        new ItemStowed("Ana", "food"),
                        new ItemEquipped("Ana", "axe"),
                        new ItemEquipped("Ana", "food"),
                        new ItemUsed("Ana", "food", true, 4),
                        new ItemDiscarded("Ana", "axe", true),
                        new SurvivorWounded("Ana", 2, 2),
                        new SurvivorHealed("Ana", 2, 0),
                        new ActionSpent("Ana", 3),
                        new ActionsRefilled("Ana", 3));
        assertThat(day.value()).isEqualTo(ANA).hasSameHashCodeAs(ANA);
    }

    @Test
    void theThirdWoundKillsAndFurtherWoundsAreIgnored() {
        assertThat(ANA.wound(2).get().value().isAlive()).isTrue();
        Change<Survivor> death = after(ana -> ana.wound(1_000_000), ana -> ana.wound(1));
        assertThat(death.events()).containsExactly(new SurvivorWounded("Ana", 3, 3), new SurvivorDied("Ana"));
        assertThat(death.value().isAlive()).isFalse();
        assertThat(death.value().actionsLeft()).isZero();
        assertThat(death.value().beginRound().getLeft()).isEqualTo(new SurvivorDead("Ana"));
    }

    @Test
    void plusOneLifeMakesItTheFourth() {
        Survivor tough = after(
                        ana -> ana.award(42),
                        ana -> ana.choose("plus-one-damage"),
                        ana -> ana.choose("plus-one-life"),
                        ana -> ana.wound(3))
                .value();
        assertThat(tough.isAlive()).isTrue();
        assertThat(tough.capacity()).isEqualTo(4);
        assertThat(tough.wound(5).get().events())
                .containsExactly(new SurvivorWounded("Ana", 1, 4), new SurvivorDied("Ana"));
    }

    @Test
    void plusOneActionWorksAtOnceAndInEveryLaterRound() {
        assertThat(after(Survivor::spendAction, ana -> ana.award(6)).value().actionsLeft())
                .isEqualTo(3);
        assertThat(after(ana -> ana.award(6), Survivor::beginRound).value().actionsLeft())
                .isEqualTo(4);
    }

    @Test
    void healingTheUnhurtDoesNothing() {
        assertThat(ANA.heal(1).get()).isEqualTo(new Change<>(ANA, List.empty()));
    }

    @Test
    void capacityNeverFallsBelowZero() {
        var frail = Survivor.of("Ana", CLASSIC.toBuilder().capacity(1).build());
        assertThat(frail.wound(2).get().value().capacity()).isZero();
    }

    @Test
    void aSurvivorCanBeStoredAndRestored() {
        Survivor veteran = after(
                        ana -> ana.award(61),
                        ana -> ana.choose("hidden-treasure"),
                        ana -> ana.give("axe"),
                        ana -> ana.wound(1))
                .value();
        assertThat(Survivor.restore(veteran.snapshot(), CLASSIC)).isEqualTo(veteran);
        assertThat(veteran.toString()).contains("Ana", "xp=61", "axe");
    }

    @Test
    void survivorsDifferInAnyOneRespect() {
        SurvivorSnapshot base = survivor("Ana", "street")
                .xp(42)
                .skills(List.of("plus-one-action", "plus-one-damage", "plus-one-move"))
                .build();
        Seq<Survivor> all = List.of(
                        base.toBuilder(),
                        base.toBuilder().name("Bo"),
                        base.toBuilder().xp(43),
                        base.toBuilder().wounds(1),
                        base.toBuilder().actionsLeft(0),
                        base.toBuilder().freeMovesUsed(1),
                        base.toBuilder().searchesUsed(1),
                        base.toBuilder().hands(List.of("axe")))
                .map(variant -> Survivor.restore(variant.build(), CLASSIC));
        assertThat(all.tail()).doesNotContain(all.head());
        assertThat(all.map(Survivor::hashCode)).doesNotHaveDuplicates();
    }

    @Test
    void aBadNameIsRefused() {
        assertInvalid(() -> Survivor.of(" "), "name: the name ' ' is blank");
    }

    @Test
    void theDeadAndThoseWhoOweAreRefused() {
        assertThat(ANA.wound(3).get().value().heal(1).getLeft().code()).isEqualTo("survivor-dead");
        assertThat(after(ana -> ana.give("food"), ana -> ana.award(18))
                        .value()
                        .use("food")
                        .getLeft()
                        .code())
                .isEqualTo("choice-owed");
    }
}
