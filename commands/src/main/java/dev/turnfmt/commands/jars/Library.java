package dev.turnfmt.commands.jars;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.turnfmt.api.ToolException;
import dev.turnfmt.commands.ContextLoader;
import java.lang.invoke.MethodType;
import java.lang.reflect.Executable;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The classes of one version of a tool, which are known by name alone. */
public record Library(ClassLoader loader) {
  /** Work that uses a library. */
  public interface Work<T, X extends Exception> {
    T run() throws X, ToolException;
  }

  /** Does work with this as the context class loader, in which libraries look for services. */
  public <T, X extends Exception> T use(Work<T, X> work) throws X, ToolException {
    try (ContextLoader unused = new ContextLoader(loader)) {
      return work.run();
    }
  }

  public Class<?> type(String name) throws ClassNotFoundException {
    return Class.forName(name, true, loader);
  }

  /** Returns a public static field, such as an enum's constant. */
  public Object constant(String type, String name) throws ReflectiveOperationException {
    return type(type).getField(name).get(null);
  }

  public Object create(String type, Object... arguments) throws ReflectiveOperationException {
    return Stream.of(type(type).getConstructors())
        .filter(constructor -> accepts(constructor, arguments))
        .findFirst()
        .orElseThrow(() -> new NoSuchMethodException("new " + type))
        .newInstance(arguments);
  }

  /** Calls a method that has a result. If the target is a class, the method is a static one. */
  public static Object call(Object target, String name, Object... arguments)
      throws ReflectiveOperationException {
    Class<?> type = target instanceof Class<?> given ? given : target.getClass();
    Method method =
        Stream.concat(Stream.of(type.getMethods()), Stream.of(type.getDeclaredMethods()))
            .filter(each -> each.getName().equals(name) && accepts(each, arguments))
            .findFirst()
            .orElseThrow(() -> new NoSuchMethodException(type.getName() + "." + name));
    method.trySetAccessible();
    return requireNonNull(method.invoke(target, arguments), name + " gave no result");
  }

  /** Returns what the library itself threw, if it threw. */
  public static Throwable thrown(Throwable caught) {
    return caught instanceof InvocationTargetException
        ? requireNonNullElse(caught.getCause(), caught)
        : caught;
  }

  private static boolean accepts(Executable code, Object[] arguments) {
    MethodType boxed = MethodType.methodType(void.class, code.getParameterTypes()).wrap();
    return boxed.parameterCount() == arguments.length
        && IntStream.range(0, arguments.length)
            .allMatch(at -> boxed.parameterType(at).isInstance(arguments[at]));
  }
}
