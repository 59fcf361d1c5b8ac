package games.referee.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import org.junit.jupiter.api.Test;

class FractionTest {
    private final Fraction third = Fraction.of(1, 3);
    private final Fraction quarter = Fraction.of(1, 4);

    @Test
    void isKeptInLowestTermsWithTheSignOnTop() {
        Fraction fraction = Fraction.of(10, -216);
        assertThat(fraction).hasToString("-5/108").hasSameHashCodeAs(Fraction.of(-5, 108));
        assertThat(fraction.numerator()).isEqualTo(-5);
        assertThat(fraction.denominator()).isEqualTo(108);
        assertThat(third).isNotEqualTo(quarter).isNotEqualTo(Fraction.of(2, 3)).doesNotHaveSameHashCodeAs(quarter);
        assertThatThrownBy(() -> Fraction.of(1, 0)).isInstanceOf(ArithmeticException.class);
    }

    @Test
    void reducesAlikeOnBothSidesOfTheLargestLong() {
        BigInteger past = BigInteger.ONE.shiftLeft(63);
        assertThat(Fraction.of(past, BigInteger.valueOf(12))).hasToString("2305843009213693952/3");
        assertThat(Fraction.of(BigInteger.valueOf(12), past)).hasToString("3/2305843009213693952");
        assertThat(Fraction.of(Long.MIN_VALUE, -12)).hasToString("2305843009213693952/3");
        assertThat(Fraction.of(Long.MAX_VALUE, 14)).hasToString("1317624576693539401/2");
        assertThat(Fraction.of(0, 7)).hasToString("0/1");
    }

    @Test
    void doesArithmetic() {
        assertThat(third.plus(quarter)).hasToString("7/12");
        assertThat(Fraction.of(1, 1L << 62).plus(Fraction.of(-1, 6)))
                .hasToString("-2305843009213693949/13835058055282163712");
        assertThat(third.minus(quarter)).hasToString("1/12");
        assertThat(third.times(Fraction.of(3, 4))).hasToString("1/4");
        assertThat(third.dividedBy(quarter)).hasToString("4/3");
        assertThat(third).isGreaterThan(quarter);
    }

    @Test
    void convertsEvenWhenItsPartsAreTooLargeForADouble() {
        BigInteger huge = BigInteger.TEN.pow(400);
        assertThat(Fraction.of(huge.add(BigInteger.ONE), huge.shiftLeft(2)).doubleValue())
                .isEqualTo(0.25);
        assertThat(Fraction.of(BigInteger.ONE, BigInteger.TEN.pow(100)).doubleValue())
                .isEqualTo(1e-100);
        assertThat(third.doubleValue()).isEqualTo(1.0 / 3);
        assertThat(Fraction.ZERO.doubleValue()).isZero();
    }
}
