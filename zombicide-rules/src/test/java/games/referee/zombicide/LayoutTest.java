package games.referee.zombicide;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import io.vavr.collection.List;
import org.junit.jupiter.api.Test;

class LayoutTest {
    private static final String ROOT = "games.referee.zombicide";
    private static final List<String> ROOMS =
            List.of("config", "play", "snapshots", "text", "bots").map(room -> ROOT + "." + room);
    private static final JavaClasses CLASSES = new ClassFileImporter()
            .importUrl(
                    ZombicideRules.class.getProtectionDomain().getCodeSource().getLocation());

    @Test
    void everyClassIsInAKnownRoom() {
        classes()
                .should()
                .resideInAnyPackage(
                        ROOMS.append(ROOT).append(ROOT + ".internal").toJavaArray(String[]::new))
                .check(CLASSES);
    }

    @Test
    void noRoomUsesALaterOne() {
        ROOMS.init()
                .forEachWithIndex((room, i) -> noClasses()
                        .that()
                        .resideInAPackage(room)
                        .should()
                        .dependOnClassesThat()
                        .resideInAnyPackage(ROOMS.drop(i + 1).toJavaArray(String[]::new))
                        .check(CLASSES));
    }

    @Test
    void noRoomUsesTheFrontsThatWrapIt() {
        noClasses()
                .that()
                .resideInAnyPackage(ROOMS.toJavaArray(String[]::new))
                .should()
                .dependOnClassesThat(JavaClass.Predicates.belongToAnyOf(
                        ZombicideRules.class, ZombicideState.class, Survivor.class, SkillTree.class))
                .check(CLASSES);
    }
}
