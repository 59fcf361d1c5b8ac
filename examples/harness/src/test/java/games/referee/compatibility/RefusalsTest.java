package games.referee.compatibility;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import games.referee.dungeon.DungeonRules;
import games.referee.galaxy.GalaxyConfig;
import games.referee.galaxy.GalaxyRules;
import games.referee.json.Configs;
import games.referee.json.JsonProblem;
import games.referee.json.Saves;
import games.referee.zombicide.ZombicideConfig;
import org.junit.jupiter.api.Test;

/** Files that are well formed, but ask for what the rules forbid. */
class RefusalsTest {
    @Test
    void healthOf900() {
        assertThat(refusal(Moments.WRECK_HALF_LOOTED, "(\"snapshot\":.*?\"ship\":.*?\"health\":)\\d+", "$1900"))
                .isEqualTo("snapshot.ship.health: must be from 0 to 100, but is 900");
    }

    @Test
    void fourItemsInTheHold() {
        String four = "$1[\"reactor\",\"reactor\",\"crystal\",\"crystal\"]";

        assertThat(refusal(Moments.WRECK_HALF_LOOTED, "(\"snapshot\":.*?\"ship\":.*?\"hold\":)\\[.*?]", four))
                .startsWith("snapshot.ship.hold: ")
                .contains("3", "4");
    }

    @Test
    void aRatInAWall() {
        var start = Moment.start(
                "start", DungeonRules.ruleSet(), DungeonRules.ruleSet().defaultConfig());

        assertThat(refusal(start, "(\"snapshot\":.*?\"enemies\":.*?)\"x\":\\d+,\"y\":\\d+", "$1\"x\":0,\"y\":0"))
                .startsWith("snapshot.floors[0].enemies[0]")
                .contains("wall");
    }

    @Test
    void aBillionZombiesARound() {
        assertThat(Configs.set(ZombicideConfig.standard(), "arrivals.blue=1000000000")
                        .getLeft()
                        .path())
                .isEqualTo("arrivals.blue");
        assertThat(refusal(Moments.CHOICE_OWED, "(\"arrivals\":\\{\"blue\":)\\d+", "$11000000000"))
                .startsWith("config.arrivals.blue: ")
                .endsWith("but is 1000000000");
    }

    @Test
    void aSnapshotThatHasLostAKeyWithADefault() {
        assertThat(refusal(Moments.SHELLS_IN_FLIGHT, "\"score\":\\d+,", "")).isEqualTo("snapshot.score: is missing");
    }

    @Test
    void aConfigThatHasLostAKeyWithADefault() {
        assertThat(refusal(Moments.WRECK_HALF_LOOTED, "\"restartOnDeath\":false,", ""))
                .isEqualTo("config.restartOnDeath: is missing");
    }

    @Test
    void aMatchUnderAnotherConfig() {
        var ruleSet = GalaxyRules.ruleSet();
        var match = ruleSet.game(GalaxyConfig.oneLife()).start(1);

        assertThatThrownBy(() -> Saves.write(ruleSet.game(), match))
                .hasMessageStartingWith("config.restartOnDeath: is false in the match, but true in the game.");
    }

    @Test
    void anotherGamesSave() {
        assertThat(Saves.read(DungeonRules.ruleSet(), Moments.CHOICE_OWED.save())
                        .getLeft()
                        .message())
                .isEqualTo(
                        "ruleSet: this is a save of another game: 'zombicide', not 'dungeon'. It needs the rule set or mod of that name.");
    }

    private static String refusal(Moment<?, ?, ?> moment, String regex, String replacement) {
        String save = moment.save();
        assertThat(save).containsPattern(regex);
        return Saves.read(moment.game().ruleSet(), save.replaceFirst(regex, replacement))
                .fold(JsonProblem::message, String::valueOf);
    }
}
