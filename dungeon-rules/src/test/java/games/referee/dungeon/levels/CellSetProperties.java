package games.referee.dungeon.levels;

import static org.assertj.core.api.Assertions.assertThat;

import games.referee.dungeon.FloorSnapshot;
import io.vavr.collection.List;
import io.vavr.collection.SortedSet;
import io.vavr.collection.TreeSet;
import java.util.ArrayList;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class CellSetProperties {
    @Provide
    Arbitrary<java.util.List<FloorSnapshot.Run>> runs() {
        // Around the seams of words, tiles and blocks, and the ends of the map.
        Arbitrary<Integer> seam = Combinators.combine(
                        Arbitraries.of(1, 15, 63, 127, 511, 1_023, 1_535, 1_998),
                        Arbitraries.integers().between(-2, 2))
                .as(Integer::sum);
        return Combinators.combine(seam, seam, Arbitraries.of(0, 1, 2, 64, 130))
                .as((y, x, length) -> new FloorSnapshot.Run(y, x, Math.min(2_000, x + length)))
                .list()
                .ofMaxSize(12);
    }

    @Property(seed = "1", tries = 60)
    void itHoldsJustWhatWasAddedAndLeavesEarlierSetsAlone(@ForAll("runs") java.util.List<FloorSnapshot.Run> runs) {
        List<CellSet> sets = List.of(CellSet.EMPTY);
        List<SortedSet<Integer>> models = List.of(TreeSet.<Integer>empty());
        for (FloorSnapshot.Run run : runs) {
            CellSet.Editor editor = sets.head().edit();
            editor.addRun(run.y(), run.fromX(), run.toX());
            sets = sets.prepend(editor.freeze());
            models = models.prepend(models.head()
                    .addAll(List.rangeClosed(run.fromX(), run.toX()).map(x -> Cell.of(x, run.y()))));
        }
        SortedSet<Integer> all = models.head();
        sets.zip(models).forEach(each -> {
            ArrayList<Integer> cells = new ArrayList<>();
            each._1().forEach(cells::add);
            assertThat(cells).isEqualTo(each._2().toJavaList());
            assertThat(all.forAll(cell -> each._1().contains(cell) == each._2().contains(cell)))
                    .isTrue();
        });
        assertThat(all.foldLeft(CellSet.EMPTY, CellSet::with))
                .isEqualTo(sets.head())
                .hasSameHashCodeAs(sets.head());
    }
}
