package games.referee.testkit.internal;

import java.util.HashMap;
import java.util.Map;
import org.junit.platform.engine.EngineExecutionListener;
import org.junit.platform.engine.TestDescriptor;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.runner.Description;
import org.junit.runner.JUnitCore;
import org.junit.runner.Request;
import org.junit.runner.manipulation.Filter;
import org.junit.runner.notification.Failure;
import org.junit.runner.notification.RunListener;

/** Has JUnit 4 run the tests of one class that the Platform's filters left, and tells the Platform how they went. */
final class JUnit4Run extends RunListener {
    private final JUnit4Node testClass;
    private final EngineExecutionListener listener;
    private final Map<Description, TestDescriptor> tests = new HashMap<>();
    private final Map<TestDescriptor, TestExecutionResult> results = new HashMap<>();

    JUnit4Run(JUnit4Node testClass, EngineExecutionListener listener) {
        this.testClass = testClass;
        this.listener = listener;
        testClass.getChildren().forEach(test -> tests.put(((JUnit4Node) test).description, test));
    }

    void run() {
        JUnitCore core = new JUnitCore();
        core.addListener(this);
        listener.executionStarted(testClass);
        core.run(Request.runner(testClass.runner).filterWith(new Filter() {
            @Override
            public boolean shouldRun(Description part) {
                return tests.containsKey(part) || part.getChildren().stream().anyMatch(this::shouldRun);
            }

            @Override
            public String describe() {
                return "the chosen tests";
            }
        }));
        finish(testClass);
    }

    @Override
    public void testStarted(Description test) {
        if (tests.containsKey(test)) {
            listener.executionStarted(tests.get(test));
        }
    }

    @Override
    public void testIgnored(Description test) {
        if (tests.containsKey(test)) {
            listener.executionSkipped(tests.get(test), "ignored");
        }
    }

    @Override
    public void testAssumptionFailure(Failure failure) {
        results.putIfAbsent(blamed(failure), TestExecutionResult.aborted(failure.getException()));
    }

    @Override
    public void testFailure(Failure failure) {
        results.merge(
                blamed(failure),
                TestExecutionResult.failed(failure.getException()),
                (first, next) -> first.getStatus() == next.getStatus() ? first : next);
    }

    @Override
    public void testFinished(Description test) {
        if (tests.containsKey(test)) {
            finish(tests.get(test));
        }
    }

    /** What fails outside a known test, such as {@code @BeforeClass}, fails the class. */
    private TestDescriptor blamed(Failure failure) {
        return tests.getOrDefault(failure.getDescription(), testClass);
    }

    private void finish(TestDescriptor node) {
        listener.executionFinished(node, results.getOrDefault(node, TestExecutionResult.successful()));
    }
}
