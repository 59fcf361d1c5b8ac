package games.referee.dungeon;

import games.referee.core.Dice;
import games.referee.core.DiceExpression;
import io.vavr.control.Option;

/** Holds a builder that is written out, under the name of a generated one: see {@link ValueStyle.OwnBuilder}. */
final class ImmutableEnemyKind {
    private ImmutableEnemyKind() {}

    /** The setters of {@link EnemyKind.Builder}. */
    public static class Builder {
        private final ImmutableBuiltEnemyKind.Builder values = new ImmutableBuiltEnemyKind.Builder();

        /** Public, as the generated one was. No host can name this class. */
        public Builder() {}

        /** Copies every value of a kind. */
        public final EnemyKind.Builder from(EnemyKind kind) {
            values.from(kind);
            return (EnemyKind.Builder) this;
        }

        /** Sets {@link EnemyKind#glyph}. */
        public final EnemyKind.Builder glyph(String glyph) {
            values.glyph(glyph);
            return (EnemyKind.Builder) this;
        }

        /** Sets {@link EnemyKind#colour}. */
        public final EnemyKind.Builder colour(Colour colour) {
            values.colour(colour);
            return (EnemyKind.Builder) this;
        }

        /** Sets {@link EnemyKind#hp}. */
        public final EnemyKind.Builder hp(int hp) {
            values.hp(hp);
            return (EnemyKind.Builder) this;
        }

        /** Sets the attack to plain dice. */
        public final EnemyKind.Builder attack(Dice dice) {
            values.attackExpression(dice);
            return (EnemyKind.Builder) this;
        }

        /** Sets the attack to any dice. */
        public final EnemyKind.Builder attack(DiceExpression dice) {
            values.attackExpression(dice);
            return (EnemyKind.Builder) this;
        }

        /** Sets {@link EnemyKind#attackExpression}. */
        public final EnemyKind.Builder attackExpression(DiceExpression dice) {
            values.attackExpression(dice);
            return (EnemyKind.Builder) this;
        }

        /** Sets the defence to plain dice. */
        public final EnemyKind.Builder defence(Dice dice) {
            values.defenceExpression(dice);
            return (EnemyKind.Builder) this;
        }

        /** Sets the defence to any dice. */
        public final EnemyKind.Builder defence(DiceExpression dice) {
            values.defenceExpression(dice);
            return (EnemyKind.Builder) this;
        }

        /** Sets {@link EnemyKind#defenceExpression}. */
        public final EnemyKind.Builder defenceExpression(DiceExpression dice) {
            values.defenceExpression(dice);
            return (EnemyKind.Builder) this;
        }

        /** Sets {@link EnemyKind#behaviour}. */
        public final EnemyKind.Builder behaviour(Behaviour behaviour) {
            values.behaviour(behaviour);
            return (EnemyKind.Builder) this;
        }

        /** Sets {@link EnemyKind#brain}. */
        public final EnemyKind.Builder brain(Option<String> brain) {
            values.brain(brain);
            return (EnemyKind.Builder) this;
        }

        /** Names its brain. */
        public final EnemyKind.Builder brain(String name) {
            values.brain(Option.some(name));
            return (EnemyKind.Builder) this;
        }

        /** Sets {@link EnemyKind#firstFloor}. */
        public final EnemyKind.Builder firstFloor(int firstFloor) {
            values.firstFloor(firstFloor);
            return (EnemyKind.Builder) this;
        }

        /** Sets {@link EnemyKind#range}. */
        public final EnemyKind.Builder range(int range) {
            values.range(range);
            return (EnemyKind.Builder) this;
        }

        /** Checks the values, and makes the kind. */
        public EnemyKind build() {
            return values.build();
        }
    }
}
