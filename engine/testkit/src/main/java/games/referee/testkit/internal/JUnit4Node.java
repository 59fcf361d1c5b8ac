package games.referee.testkit.internal;

import java.lang.reflect.Modifier;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.Test;
import org.junit.experimental.categories.Category;
import org.junit.platform.engine.TestDescriptor;
import org.junit.platform.engine.TestSource;
import org.junit.platform.engine.TestTag;
import org.junit.platform.engine.support.descriptor.AbstractTestDescriptor;
import org.junit.platform.engine.support.descriptor.ClassSource;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.runner.Description;
import org.junit.runner.Request;
import org.junit.runner.RunWith;
import org.junit.runner.Runner;

/** A JUnit 4 class or one of its tests, as the Platform sees it. */
final class JUnit4Node extends AbstractTestDescriptor {
    final Runner runner;
    final Description description;

    private JUnit4Node(TestDescriptor parent, String name, TestSource source, Runner runner, Description description) {
        super(parent.getUniqueId().append("node", parent.getChildren().size() + ":" + name), name, source);
        this.runner = runner;
        this.description = description;
    }

    static void discover(Class<?> type, TestDescriptor root) {
        RunWith runWith = type.getAnnotation(RunWith.class);
        // The Platform's own runner would come back here without end.
        boolean hasTests = runWith != null
                ? !runWith.value().getName().startsWith("org.junit.platform.")
                : junit.framework.Test.class.isAssignableFrom(type)
                        || Stream.of(type.getMethods())
                                .anyMatch(it -> it.isAnnotationPresent(Test.class)
                                        || it.getReturnType() == junit.framework.Test.class);
        if (hasTests && !Modifier.isAbstract(type.getModifiers())) {
            Runner runner = Request.aClass(type).getRunner();
            JUnit4Node node =
                    new JUnit4Node(root, type.getName(), ClassSource.from(type), runner, runner.getDescription());
            root.addChild(node);
            node.addTests(node.description);
        }
    }

    private void addTests(Description part) {
        if (part.isTest()) {
            String name = part.getMethodName() == null ? part.getDisplayName() : part.getMethodName();
            addChild(new JUnit4Node(this, name, MethodSource.from(part.getClassName(), name), runner, part));
        }
        part.getChildren().forEach(this::addTests);
    }

    @Override
    public Type getType() {
        return getSource().orElseThrow() instanceof ClassSource ? Type.CONTAINER : Type.TEST;
    }

    /** Maven picks categories by these. */
    @Override
    public Set<TestTag> getTags() {
        return Stream.of(description, runner.getDescription())
                .flatMap(it -> Stream.ofNullable(it.getAnnotation(Category.class)))
                .flatMap(category -> Stream.of(category.value()))
                .map(type -> TestTag.create(type.getName()))
                .collect(Collectors.toSet());
    }
}
