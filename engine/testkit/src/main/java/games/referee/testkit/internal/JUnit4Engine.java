package games.referee.testkit.internal;

import org.junit.platform.engine.EngineDiscoveryRequest;
import org.junit.platform.engine.EngineExecutionListener;
import org.junit.platform.engine.ExecutionRequest;
import org.junit.platform.engine.TestDescriptor;
import org.junit.platform.engine.TestEngine;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.UniqueId;
import org.junit.platform.engine.discovery.ClassSelector;
import org.junit.platform.engine.support.descriptor.EngineDescriptor;

/**
 * Keeps a project's JUnit 4 tests running. jqwik brings the JUnit Platform, and Maven then runs only what an engine finds.
 * The testkit cannot bring JUnit's own Vintage engine: that fails on a Platform of another version, and so would stop
 * the tests of projects with their own Jupiter. This one stands aside if the project has Vintage, or lacks JUnit 4.
 */
public final class JUnit4Engine implements TestEngine {
    @Override
    public String getId() {
        return "referee-junit4";
    }

    @Override
    public TestDescriptor discover(EngineDiscoveryRequest request, UniqueId id) {
        TestDescriptor root = new EngineDescriptor(id, "JUnit 4");
        if (has("/org/junit/runner/Runner.class") && !has("/org/junit/vintage/engine/VintageTestEngine.class")) {
            request.getSelectorsByType(ClassSelector.class).forEach(it -> JUnit4Node.discover(it.getJavaClass(), root));
        }
        return root;
    }

    @Override
    public void execute(ExecutionRequest request) {
        EngineExecutionListener listener = request.getEngineExecutionListener();
        TestDescriptor root = request.getRootTestDescriptor();
        listener.executionStarted(root);
        root.getChildren().forEach(testClass -> new JUnit4Run((JUnit4Node) testClass, listener).run());
        listener.executionFinished(root, TestExecutionResult.successful());
    }

    private static boolean has(String classFile) {
        return JUnit4Engine.class.getResource(classFile) != null;
    }
}
