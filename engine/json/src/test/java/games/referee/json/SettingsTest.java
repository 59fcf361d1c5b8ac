package games.referee.json;

import static games.referee.json.Edits.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import io.vavr.collection.Vector;
import io.vavr.control.Option;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SettingsTest {
    private static final Party BASE = Party.builder().startedAt(Option.some(7L)).build();

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            names=Ana, Åsa Öberg          | "names":["Ana","Åsa Öberg"]
            names=7,true                  | "names":["7","true"]
            names=["A,B"]                 | "names":["A,B"]
            names=                        | "names":[]
            names[1]=a=b                  | "names":["Ana","a=b"]
            high = 10                     | "high":10
            fog=TRUE                      | "fog":true
            hero.attack=2D6 + 3           | "hero":{"hp":10,"attack":"2d6+3"}
            hero={"hp":2}                 | "hero":{"hp":2,"attack":"1d6+0"}
            guests[0].hp=9                | "guests":[{"hp":9,"attack":"1d4+0"}]
            guests.0.hp=9                 | "guests":[{"hp":9,"attack":"1d4+0"}]
            guests={"hp":1,"attack":"d2"} | "guests":[{"hp":1,"attack":"1d2+0"}]
            guards.UP.hp=2                | "guards":{"up":{"hp":2,"attack":"1d8+0"}}
            guards=                       | "guards":{}
            goal.x=4                      | "goal":{"type":"reach","x":4,"y":2}
            startedAt=9223372036854775807 | "startedAt":"9223372036854775807"
            startedAt=                    | "startedAt":null
            """)
    void readsAValueAsItsKeyAsks(String setting, String expected) {
        assertThat(Json.write(Configs.set(BASE, setting).get())).contains(expected);
    }

    @Test
    void validatesOnceAfterTheLastSetting() {
        assertThat(Configs.set(BASE, "low=50", "high=60").get().span()).isEqualTo(10);
        assertThat(Configs.set(BASE, "goal.type=last-out", "goal.rounds=3")
                        .get()
                        .goal())
                .isEqualTo(new Party.Goal.LastOut(3));
        assertThat(Configs.set(BASE, "guests[1].hp=2", "guests[1].attack=d4")
                        .get()
                        .guests())
                .hasSize(2);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            low            | bad-setting   | ``           | is not KEY=VALUE
            =1             | bad-setting   | ``           | is not KEY=VALUE
            hero..hp=1     | bad-setting   | ``           | is not KEY=VALUE
            names[5]=Bo    | bad-setting   | names        | is a list of 1
            hero.atack=d6  | unknown-key   | hero.atack   | Did you mean 'attack'?
            low.x=1        | unknown-key   | low.x        | has no parts
            low=ten        | wrong-type    | low          | a whole number
            low=           | wrong-type    | low          | a whole number
            hero=5         | wrong-type    | hero         | set one of: hp, attack
            hero={"hp":    | cut-off       | hero.hp      | cut off
            guests[0].hp=0 | invalid-value | guests[0].hp | from 1 to 100
            """)
    void refusesWithThePlaceAndTheCause(String setting, String code, String path, String words) {
        assertRefused(Configs.set(BASE, setting), code, path, words);
    }

    @Test
    void aNullInsideJsonDoesNotFallBackOnADefault() {
        assertRefused(Configs.set(BASE, "guards=null"), "null-value", "guards", "null");
        assertRefused(Configs.set(BASE, "hero={\"hp\":null}"), "null-value", "hero.hp", "null");
    }

    @Test
    void tellsWhetherAKeyExistsAndIsSet() {
        Party unset = Party.builder().build();

        assertThat(Vector.of("startedAt", "hero.hp", "guests[0].hp", "guests[1]", "span", "")
                        .filter(key -> Configs.has(unset, key)))
                .containsExactly("startedAt", "hero.hp", "guests[0].hp");
        assertThat(Configs.isSet(unset, "startedAt")).isFalse();
        assertThat(Configs.isSet(BASE, "startedAt")).isTrue();
    }
}
