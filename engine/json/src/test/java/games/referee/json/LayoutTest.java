package games.referee.json;

import static com.tngtech.archunit.library.Architectures.layeredArchitecture;

import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;

class LayoutTest {
    @Test
    void arrowsPointOneWay() {
        layeredArchitecture()
                .consideringOnlyDependenciesInLayers()
                .ensureAllClassesAreContainedInArchitecture()
                .layer("api")
                .definedBy("games.referee.json")
                .layer("documents")
                .definedBy("games.referee.json.documents")
                .layer("files")
                .definedBy("games.referee.json.files")
                .layer("shapes")
                .definedBy("games.referee.json.shapes")
                .layer("tree")
                .definedBy("games.referee.json.tree")
                .whereLayer("api")
                .mayNotBeAccessedByAnyLayer()
                .whereLayer("documents")
                .mayOnlyBeAccessedByLayers("api")
                .whereLayer("files")
                .mayOnlyBeAccessedByLayers("api", "documents")
                .whereLayer("shapes")
                .mayOnlyBeAccessedByLayers("api", "documents")
                .check(new ClassFileImporter()
                        .withImportOption(new ImportOption.DoNotIncludeTests())
                        .importPackages("games.referee.json"));
    }
}
