package games.referee.tank;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LayoutTest {
    private static final String ROOT = "games.referee.tank";
    private static final List<String> ROOMS = Stream.of(
                    "config", "levels", "play", "views", "snapshots", "text", "bots")
            .map(room -> ROOT + "." + room)
            .toList();
    private static final JavaClasses CLASSES = new ClassFileImporter()
            .importUrl(TankRules.class.getProtectionDomain().getCodeSource().getLocation());

    @Test
    void aRoomUsesOnlyTheRoomsAboveIt() {
        for (int i = 0; i < ROOMS.size() - 1; i++) {
            String[] below = ROOMS.subList(i + 1, ROOMS.size()).toArray(String[]::new);
            noClasses()
                    .that()
                    .resideInAPackage(ROOMS.get(i))
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(below)
                    .check(CLASSES);
        }
    }

    @Test
    void everyClassIsInTheRootOrARoom() {
        classes()
                .that()
                .resideOutsideOfPackages(ROOT, ROOT + ".internal")
                .should()
                .resideInAnyPackage(ROOMS.toArray(String[]::new))
                .check(CLASSES);
    }

    @Test
    void noRoomCallsBackIntoAnEntryPoint() {
        noClasses()
                .that()
                .resideInAnyPackage(ROOMS.toArray(String[]::new))
                .should()
                .dependOnClassesThat()
                .haveNameMatching(ROOT + "\\.(TankRules|TankState|TankLevels)")
                .check(CLASSES);
    }
}
