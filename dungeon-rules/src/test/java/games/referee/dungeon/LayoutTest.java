package games.referee.dungeon;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.belongToAnyOf;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import io.vavr.collection.List;
import org.junit.jupiter.api.Test;

class LayoutTest {
    private static final String ROOT = "games.referee.dungeon";

    /** Each may use those before it. */
    private static final List<String> ROOMS = List.of("levels", "config", "play", "views", "snapshots", "text", "bots")
            .map(room -> ROOT + "." + room);

    private static final JavaClasses MAIN = new ClassFileImporter()
            .importUrl(DungeonRules.class.getProtectionDomain().getCodeSource().getLocation());

    @Test
    void aRoomUsesNoRoomAfterIt() {
        ROOMS.init()
                .forEachWithIndex((room, index) -> noClasses()
                        .that()
                        .resideInAPackage(room)
                        .should()
                        .dependOnClassesThat()
                        .resideInAnyPackage(ROOMS.drop(index + 1).toJavaArray(String[]::new))
                        .check(MAIN));
    }

    @Test
    void aRoomUsesOnlyTheValuesOfTheRoot() {
        noClasses()
                .that()
                .resideInAnyPackage(ROOMS.toJavaArray(String[]::new))
                .should()
                .dependOnClassesThat(belongToAnyOf(
                        DungeonRules.class,
                        DungeonState.class,
                        DungeonLevels.class,
                        DungeonNotation.class,
                        DungeonNarrator.class))
                .check(MAIN);
    }

    @Test
    void thereAreNoOtherRooms() {
        classes()
                .should()
                .resideInAnyPackage(
                        ROOMS.append(ROOT).append(ROOT + ".internal").toJavaArray(String[]::new))
                .check(MAIN);
    }
}
