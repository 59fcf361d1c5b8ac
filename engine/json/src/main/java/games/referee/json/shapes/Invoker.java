package games.referee.json.shapes;

import games.referee.core.internal.Product;
import games.referee.json.tree.Fault;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;

/** Calls a method or a constructor of a rule set's type, with no need for its module to be opened. */
interface Invoker {
    /** Makes the call. A static method or a constructor ignores the target. */
    Object invoke(Object target, Object[] arguments) throws Throwable;

    default Object call(Object target, Object... arguments) {
        try {
            return invoke(target, arguments);
        } catch (InvocationTargetException e) {
            throw Fault.refusal(e.getTargetException());
        } catch (Throwable e) {
            throw Fault.refusal(e);
        }
    }

    static Invoker of(Class<?> owner, Method method) {
        if (Product.tryToOpen(() -> method.setAccessible(true))) {
            return method::invoke;
        }
        // Reflection refuses a public method that is inherited from a hidden class, but a handle through the heir
        // works.
        try {
            MethodType type = MethodType.methodType(method.getReturnType(), method.getParameterTypes());
            MethodHandle handle = MethodHandles.publicLookup().findVirtual(owner, method.getName(), type);
            MethodHandle spread = handle.asSpreader(Object[].class, method.getParameterCount());
            return (target, arguments) -> spread.invokeWithArguments(target, arguments);
        } catch (ReflectiveOperationException e) {
            throw hidden(owner);
        }
    }

    static Invoker ofMaker(Class<?> type, Product product) {
        if (!Product.tryToOpen(() -> product.maker().setAccessible(true))) {
            throw hidden(type);
        }
        return (unusedTarget, arguments) -> product.make(arguments);
    }

    private static Fault hidden(Class<?> type) {
        return Fault.unsupported(type.getName() + " is hidden by its module. Make it public in an exported"
                + " package, or open the package to games.referee.json.");
    }
}
