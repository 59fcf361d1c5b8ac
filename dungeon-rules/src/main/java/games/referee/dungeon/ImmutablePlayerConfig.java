package games.referee.dungeon;

import games.referee.core.Dice;
import games.referee.core.DiceExpression;

/** Holds a builder that is written out, under the name of a generated one: see {@link ValueStyle.OwnBuilder}. */
final class ImmutablePlayerConfig {
    private ImmutablePlayerConfig() {}

    /** The setters of {@link PlayerConfig.Builder}. */
    public static class Builder {
        private final ImmutableBuiltPlayerConfig.Builder values = new ImmutableBuiltPlayerConfig.Builder();

        /** Public, as the generated one was. No host can name this class. */
        public Builder() {}

        /** Copies every value of a config. */
        public final PlayerConfig.Builder from(PlayerConfig config) {
            values.from(config);
            return (PlayerConfig.Builder) this;
        }

        /** Sets {@link PlayerConfig#hp}. */
        public final PlayerConfig.Builder hp(int hp) {
            values.hp(hp);
            return (PlayerConfig.Builder) this;
        }

        /** Sets the attack to plain dice. */
        public final PlayerConfig.Builder attack(Dice dice) {
            values.attackExpression(dice);
            return (PlayerConfig.Builder) this;
        }

        /** Sets the attack to any dice. */
        public final PlayerConfig.Builder attack(DiceExpression dice) {
            values.attackExpression(dice);
            return (PlayerConfig.Builder) this;
        }

        /** Sets {@link PlayerConfig#attackExpression}. */
        public final PlayerConfig.Builder attackExpression(DiceExpression dice) {
            values.attackExpression(dice);
            return (PlayerConfig.Builder) this;
        }

        /** Sets the defence to plain dice. */
        public final PlayerConfig.Builder defence(Dice dice) {
            values.defenceExpression(dice);
            return (PlayerConfig.Builder) this;
        }

        /** Sets the defence to any dice. */
        public final PlayerConfig.Builder defence(DiceExpression dice) {
            values.defenceExpression(dice);
            return (PlayerConfig.Builder) this;
        }

        /** Sets {@link PlayerConfig#defenceExpression}. */
        public final PlayerConfig.Builder defenceExpression(DiceExpression dice) {
            values.defenceExpression(dice);
            return (PlayerConfig.Builder) this;
        }

        /** Checks the values, and makes the config. */
        public PlayerConfig build() {
            return values.build();
        }
    }
}
