package games.referee.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.BigRange;
import net.jqwik.api.statistics.Statistics;
import org.openqa.selenium.json.Json;

class SetupProperties {
    @Property(seed = "1")
    void aNumberIsASeedJustIfItFitsIn64Bits(
            @ForAll @BigRange(min = "-99999999999999999999", max = "99999999999999999999") BigInteger number) {
        boolean fits = BigInteger.valueOf(number.longValue()).equals(number);
        assertThat(Seeds.parse(number.toString()).getOrNull()).isEqualTo(fits ? number.longValue() : null);
        Statistics.label("fits").collect(fits).coverage(seen -> {
            seen.check(true).count(count -> count > 10);
            seen.check(false).count(count -> count > 10);
        });
    }

    @Property(seed = "2")
    void anyTextSurvivesAsJson(@ForAll String random) {
        String text = random + "\"\\\n\u001f";
        Map<?, ?> read = new Json().toType(new JsonObject().put("text", text).toString(), Map.class);
        assertThat(read.get("text")).isEqualTo(text);
    }
}
