package games.referee.dungeon;

import static org.assertj.core.api.Assertions.assertThat;

import games.referee.core.Dice;
import games.referee.core.DiceExpression;
import io.vavr.collection.List;
import io.vavr.control.Option;
import java.lang.reflect.Method;
import org.junit.jupiter.api.Test;

/** The two builders that are written out: see {@link ValueStyle.OwnBuilder}. */
class BuildersTest {
    private static final Dice D4 = new Dice(1, 4, 0);
    private static final Dice D8 = new Dice(1, 8, 0);
    private static final DiceExpression BEST = DiceExpression.parse("2d20kh1").get();
    private static final DiceExpression WORST = DiceExpression.parse("2d20kl1").get();

    private static List<String> methodsOf(Class<?> builder) {
        return List.of(builder.getMethods()).map(Method::getName);
    }

    /** JSON has a key only for what the builder can set, so a forgotten setter would lose its value in a save. */
    @Test
    void everyGeneratedSetterIsWrittenOut() {
        assertThat(methodsOf(EnemyKind.Builder.class)).containsAll(methodsOf(ImmutableBuiltEnemyKind.Builder.class));
        assertThat(methodsOf(PlayerConfig.Builder.class))
                .containsAll(methodsOf(ImmutableBuiltPlayerConfig.Builder.class));
    }

    @Test
    void aKindKeepsWhatWasSetLast() {
        EnemyKind plain = EnemyKind.builder()
                .glyph("i")
                .attack(BEST)
                .attack(D4)
                .defence(WORST)
                .defence(D8)
                .brain("hunt")
                .firstFloor(3)
                .build();
        EnemyKind changed = plain.toBuilder().attack(BEST).defence(WORST).build();

        assertThat(List.of(plain.attackExpression(), plain.defenceExpression())).containsExactly(D4, D8);
        assertThat(List.of(changed.attackExpression(), changed.defenceExpression()))
                .containsExactly(BEST, WORST);
        assertThat(changed.brain()).isEqualTo(Option.some("hunt"));
        assertThat(changed.firstFloor()).isEqualTo(3);
    }

    @Test
    void thePlayerKeepsWhatWasSetLast() {
        PlayerConfig plain = PlayerConfig.builder()
                .hp(7)
                .attack(BEST)
                .attack(D4)
                .defence(WORST)
                .defence(D8)
                .build();
        PlayerConfig changed = plain.toBuilder().attack(BEST).defence(WORST).build();

        assertThat(List.of(plain.attackExpression(), plain.defenceExpression())).containsExactly(D4, D8);
        assertThat(List.of(changed.attackExpression(), changed.defenceExpression()))
                .containsExactly(BEST, WORST);
        assertThat(changed.hp()).isEqualTo(7);
    }
}
