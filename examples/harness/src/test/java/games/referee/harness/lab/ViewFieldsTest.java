package games.referee.harness.lab;

import static org.assertj.core.api.Assertions.assertThat;

import games.referee.core.Kept;
import games.referee.core.Status;
import games.referee.json.Json;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ViewFieldsTest {
    private static SeenState seen(String json) {
        return new SeenState(Status.ONGOING, json, json.replace('\'', '"'));
    }

    private static String changes(String before, String after) {
        return new ViewChanges(seen(before)).in(seen(after)).toString();
    }

    @Test
    void followsAnItemByItsIdOrNameWhenOthersLeave() {
        assertThat(changes("{'foes':[{'id':1,'hp':5},{'id':2,'hp':9}]}", "{'foes':[{'id':2,'hp':8}]}"))
                .isEqualTo("{foes[#2].hp=8, foes[#1].hp=none}");
        assertThat(changes("{'crew':[{'name':'Ana','xp':0}]}", "{'crew':[{'name':'Ana','xp':1}]}"))
                .isEqualTo("{crew[Ana].xp=1}");
    }

    @Test
    void tellsPositionsAndShortListsWhole() {
        assertThat(changes("{'me':{'x':1,'y':2,'bag':['a']}}", "{'me':{'x':1,'y':3,'bag':['a','b']}}"))
                .isEqualTo("{me.x,y=(1, 3), me.bag=[a, b]}");
    }

    @Test
    void countsBareCells() {
        assertThat(changes("{'walls':[{'x':5,'y':5}]}", "{'walls':[{'x':0,'y':0},{'x':5,'y':5}]}"))
                .isEqualTo("{walls (count)=2}");
    }

    @Test
    void copesWithAViewThatIsNoObjectOrHasItsOwnStatus() {
        assertThat(changes("3", "4")).isEqualTo("{view=4}");
        assertThat(changes("{'status':'calm'}", "{'status':'angry'}")).isEqualTo("{view.status=angry}");
    }

    @Test
    void neverRoundsTheUnlikelyToTheImpossible() {
        assertThat(Numbers.percent(1e-9)).isEqualTo("<0.1%");
        assertThat(Numbers.percent(1 - 1e-9)).isEqualTo(">99.9%");
        assertThat(TextTable.bar(1e-9, 2)).isEqualTo("▏ ");
    }

    @Test
    void aVariantsFieldsAreNamedAsTheGamesOwnAre() {
        assertThat(new ViewChanges(kept(5, 0)).in(kept(4, 1))).isEqualTo(Map.of("hp", "4", "kept", "1"));
    }

    private static SeenState kept(int hp, int counter) {
        Object view = new Kept<>(Map.of("hp", hp), counter);
        return new SeenState(Status.ONGOING, view, Json.write(view));
    }
}
