package games.referee.testkit;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.lang.conditions.ArchConditions.be;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noFields;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaCall;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaField;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.lang.ArchRule;
import com.tngtech.archunit.lang.CompositeArchRule;
import io.vavr.collection.List;
import java.util.Collection;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * Keeps out of rules what would make them impure or differ between machines: clocks, ambient randomness, I/O, threads,
 * reflection, mutable statics, floating point and the default locale. It reads the bytecode, with ArchUnit.
 */
public final class Purity {
    private static final Pattern IMPURE_TYPE = Pattern.compile("java\\.(time|net|sql|text|security|nio\\.file"
            + "|nio\\.channels|lang\\.reflect|util\\.random|util\\.concurrent|util\\.logging)\\..*"
            + "|kotlin\\.(random|time|io|concurrent|system|uuid)\\..*"
            + "|java\\.io\\.(?!Serializable).*"
            + "|java\\.util\\.(Random|SplittableRandom|UUID|Date|Calendar|Timer|Scanner|ServiceLoader)"
            + "|java\\.lang\\.(Thread|ThreadLocal|Runtime|ProcessBuilder|ClassLoader)");

    private static final Pattern IMPURE_CALL = Pattern.compile("java\\.lang\\.System\\.(?!arraycopy).*"
            + "|java\\.lang\\.Class\\.(forName|getResource.*)\\(.*"
            + "|java\\.lang\\.String\\.(toLowerCase\\(\\)|toUpperCase\\(\\)|getBytes\\(\\)|formatted\\(.*"
            + "|format\\(java\\.lang\\.String.*)"
            + "|java\\.util\\.Locale\\.getDefault.*"
            + "|(java\\.util|io\\.vavr)\\..*\\.shuffle\\(.*"
            + "|kotlin\\..*\\.shuffled?\\(.*");

    private static final Pattern MUTABLE_TYPE = Pattern.compile("java\\.lang\\.StringBuilder|java\\.util\\.BitSet");

    private Purity() {}

    /**
     * Checks the main classes in a package and those below it. Test classes are left out.
     *
     * @param exempt classes, with those nested in them, that are not rules
     * @throws AssertionError listing each breach with its file and line, or if the package has no classes
     */
    public static void check(String packageName, Class<?>... exempt) {
        JavaClasses all = new ClassFileImporter()
                .withImportOption(new ImportOption.DoNotIncludeTests())
                .withImportOption(location -> !location.contains("/test-classes/"))
                .importPackages(packageName);
        rules().check(all.that(DescribedPredicate.not(JavaClass.Predicates.belongToAnyOf(exempt))));
    }

    static ArchRule rules() {
        DescribedPredicate<JavaClass> impureTypes = describe(
                "are clocks, ambient randomness, I/O, threads or reflection",
                type -> IMPURE_TYPE.matcher(type.getName()).matches());
        DescribedPredicate<JavaAccess<?>> impureCalls =
                describe("it reads the machine or its locale, or uses floating point", Purity::isImpure);
        DescribedPredicate<JavaField> impureFields =
                describe("mutable statics or floating point", Purity::isImpureField);
        return CompositeArchRule.of(noClasses().should().dependOnClassesThat(impureTypes))
                .and(noClasses().should().accessTargetWhere(impureCalls))
                .and(noFields().should(be(impureFields)).allowEmptyShould(true))
                .as("Rules are pure");
    }

    private static boolean isImpure(JavaAccess<?> access) {
        return IMPURE_CALL.matcher(access.getTarget().getFullName()).matches()
                || (access instanceof JavaCall<?> call
                        && isFloating(call.getTarget().getRawReturnType()));
    }

    private static boolean isImpureField(JavaField field) {
        JavaClass type = field.getRawType();
        if (field.getModifiers().contains(JavaModifier.SYNTHETIC)) {
            return false;
        }
        boolean mutable = !field.getModifiers().contains(JavaModifier.FINAL)
                || (type.isArray() && field.getModifiers().contains(JavaModifier.PUBLIC))
                || type.isAssignableTo(Collection.class)
                || type.isAssignableTo(Map.class)
                || MUTABLE_TYPE.matcher(type.getName()).matches();
        return isFloating(type) || (mutable && field.getModifiers().contains(JavaModifier.STATIC));
    }

    private static boolean isFloating(JavaClass type) {
        return List.of("double", "float", "java.lang.Double", "java.lang.Float")
                .contains(type.getBaseComponentType().getName());
    }
}
