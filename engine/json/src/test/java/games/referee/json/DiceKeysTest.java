package games.referee.json;

import static org.assertj.core.api.Assertions.assertThat;

import games.referee.core.Dice;
import games.referee.core.DiceExpression;
import org.junit.jupiter.api.Test;

class DiceKeysTest {
    record Weapons(DiceExpression any, Dice plain) {}

    /** A type whose {@code attack} was released as plain dice. */
    static final class Fighter {
        private DiceExpression attack = Dice.of("2d6");

        public Dice attack() {
            return attack.nearestDice();
        }

        public DiceExpression attackExpression() {
            return attack;
        }

        public static Builder builder() {
            return new Builder();
        }

        static final class Builder {
            private final Fighter fighter = new Fighter();

            public Builder attack(Dice dice) {
                return attackExpression(dice);
            }

            public Builder attackExpression(DiceExpression dice) {
                fighter.attack = dice;
                return this;
            }

            public Fighter build() {
                return fighter;
            }
        }
    }

    private final Weapons weapons = new Weapons(Dice.of("d6"), Dice.of("d8"));

    @Test
    void anExpressionIsItsText() {
        Weapons changed = Configs.set(weapons, "any=6W10 >= 7", "plain=2T6").get();

        assertThat(Json.write(changed)).isEqualTo("{\"any\":\"6d10>=7\",\"plain\":\"2d6+0\"}");
        assertThat(Json.write(changed.plain())).isEqualTo("\"2d6+0\"");
        assertThat(Json.write(changed.any())).isEqualTo("\"6d10>=7\"");
        assertThat(Configs.set(weapons, "any=4d6kh5").getLeft().message()).contains("any", "column 6");
    }

    @Test
    void plainDiceSayWhatWouldTakeMore() {
        assertThat(Configs.set(weapons, "plain=4d6kh3").getLeft().message())
                .contains("plain", "'4d6kh3' is not plain dice", "DiceExpression");
    }

    @Test
    void anExpressionTakesOverTheKeyOfReleasedDice() {
        Fighter changed = Configs.set(new Fighter(), "attack=4d6kh3").get();

        assertThat(Json.write(new Fighter())).isEqualTo("{\"attack\":\"2d6+0\"}");
        assertThat(Json.write(changed)).isEqualTo("{\"attack\":\"4d6kh3\"}");
        assertThat(changed.attack()).isEqualTo(Dice.of("3d6+2"));
        assertThat(Configs.set(changed, "attackExpression=d6").getLeft().code()).isEqualTo("unknown-key");
    }
}
