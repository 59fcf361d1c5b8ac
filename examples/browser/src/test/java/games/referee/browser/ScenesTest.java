package games.referee.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** What the four games' scenes draw, for them and for their mods. */
class ScenesTest extends Page {
    static void play(String game, String level) {
        assertThat(BROWSER.executeScript(
                        "showGame(arguments[0]); return sitting.start({ seed: '1', levels: [{ name: 'a.txt', bytes: arguments[1] }] })",
                        game,
                        level))
                .as(text("#notices"))
                .isEqualTo(true);
    }

    /** A checksum of the stage's canvas, always at the same instant of its animations. */
    private static Object picture(String game, String level) {
        play(game, level);
        return BROWSER.executeScript("""
                Object.assign(sitting.scene.map ?? sitting.scene.field, { lastTime: 0 });
                sitting.scene.draw(0);
                const canvas = document.querySelector(".screen canvas");
                const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
                return new Int32Array(data.buffer).reduce((sum, pixel) => (sum * 31 + pixel) | 0, 0);""");
    }

    private static void eachLooksDifferent(String game, String level, String glyphs) {
        List<Object> pictures = glyphs.chars()
                .mapToObj(glyph -> picture(game, level.replace('?', (char) glyph)))
                .toList();
        assertThat(pictures).doesNotHaveDuplicates();
        assertThat(picture(game, level.replace('?', glyphs.charAt(0)))).isEqualTo(pictures.get(0));
    }

    @Test
    void theDungeonDrawsDoorsKeysTrapsAndAModsKinds() {
        open("galaxy");
        eachLooksDifferent("slime-dungeon", "#####\n#@?>#\n#####", ".#+'=(^~Jjr");
    }

    @Test
    void aClosedDoorHidesWhatIsBehindItAndAKeyOpensIt() {
        open("dungeon");
        find("[name=preset] [value=generated]").click();
        start("1");
        String corridor = "#########\n#@(=.?.>#\n#########";
        assertThat(picture("dungeon", corridor.replace('?', 'O')))
                .isEqualTo(picture("dungeon", corridor.replace('?', '^')));
        press(Keys.RIGHT);
        assertThat(text(".dungeon .status")).contains("Keys1");
        assertThat(find(".screen canvas").getAccessibleName())
                .contains("Locked door at 3, 1")
                .doesNotContain("Trap");
        press(Keys.RIGHT);
        assertThat(find(".screen canvas").getAccessibleName()).contains("Open door at 3, 1", "Trap at 5, 1");
    }

    @Test
    void theTankDrawsForestIceTheBaseAndAModsCell() {
        open("galaxy");
        eachLooksDifferent(
                "minefield-tank", "XXXXXXXXX\nXXXX?XXXX\nXXXXXXXXX\n.........\n.........\n%........", "OFIBM");
    }

    @Test
    void eachKindOfZombieHasAPictureOfItsOwn() {
        open("horde-zombicide");
        List<String> kinds = List.of("walker", "runner", "brute", "bloater");
        kinds.forEach(kind -> eval("sitting.play('spawn " + kind + " chapel')"));
        Map<?, ?> pictures = (Map<?, ?>) eval("""
                Object.fromEntries([...document.querySelectorAll(".token[role=img]")].map((token) =>
                  [token.title.split(", ")[1], token.firstChild.toDataURL()]))""");
        assertThat(kinds.stream().<Object>map(pictures::get))
                .doesNotContainNull()
                .doesNotHaveDuplicates();
    }

    @Test
    void theFourModsAreListedAndPlay() {
        open("galaxy");
        for (String mod : List.of("minefield-tank", "slime-dungeon", "horde-zombicide", "bounty-galaxy")) {
            choose(mod);
            playBot(5);
            assertThat(number("sitting.frame.step")).as(mod).isEqualTo(5);
        }
        assertThat(text(".scene")).contains("The next bounty is");
    }
}
