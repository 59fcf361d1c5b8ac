package games.referee.browser.text;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.ElementModifier;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.ValueType;
import org.teavm.model.emit.ProgramEmitter;
import org.teavm.model.emit.ValueEmitter;
import org.teavm.vm.spi.TeaVMHost;
import org.teavm.vm.spi.TeaVMPlugin;

/** Has TeaVM compile each method of {@link Mends} in place of the one that it is named after. */
public final class Mending implements TeaVMPlugin {
    /** The classes whose method of this name is replaced. An instance comes as the first argument. */
    @Retention(RetentionPolicy.RUNTIME)
    @interface In {
        String[] value();
    }

    /** TeaVM finds it as a service. */
    public Mending() {}

    @Override
    public void install(TeaVMHost host) {
        for (Method mend : Mends.class.getMethods()) {
            if (mend.isAnnotationPresent(In.class)) {
                var owners = Arrays.asList(mend.getAnnotation(In.class).value());
                host.add((ClassHolder type, ClassHolderTransformerContext context) -> {
                    if (owners.contains(type.getName())) {
                        replace(type, mend, context);
                    }
                });
            }
        }
    }

    private static void replace(ClassHolder type, Method mend, ClassHolderTransformerContext context) {
        ValueType[] signature = Stream.concat(Stream.of(mend.getParameterTypes()), Stream.of(mend.getReturnType()))
                .map(ValueType::parse)
                .toArray(ValueType[]::new);
        MethodHolder original = type.getMethods().stream()
                .filter(method -> method.getName().equals(mend.getName())
                        && Arrays.equals(
                                method.getSignature(),
                                Arrays.copyOfRange(signature, 1 - firstVariable(method), signature.length)))
                .findFirst()
                .orElseThrow(() -> new IllegalStateException(type.getName() + " has nothing to replace with " + mend));
        ProgramEmitter body = ProgramEmitter.create(original, context.getHierarchy());
        ValueEmitter[] arguments = IntStream.range(0, mend.getParameterCount())
                .mapToObj(i -> body.var(firstVariable(original) + i, signature[i]))
                .toArray(ValueEmitter[]::new);
        body.invoke(new MethodReference(Mends.class.getName(), mend.getName(), signature), arguments)
                .returnValue();
    }

    /** TeaVM keeps variable 0 for {@code this}, in a static method too. */
    private static int firstVariable(MethodHolder method) {
        return method.hasModifier(ElementModifier.STATIC) ? 1 : 0;
    }
}
