package dev.turnfmt.testkit;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Stands between the engine and a plugin. A proxy passes on what later releases add, too. */
final class Proxies {
  interface Handler {
    @Nullable Object handle(Call call) throws Throwable;
  }

  /** One call, which a handler may pass on with other arguments. */
  record Call(Object target, Method method, List<Object> arguments) {
    String name() {
      return method.getName();
    }

    Call mapping(UnaryOperator<Object> change) {
      return new Call(target, method, arguments.stream().map(change).toList());
    }

    @Nullable Object proceed() throws Throwable {
      try {
        return method.invoke(target, arguments.toArray());
      } catch (InvocationTargetException e) {
        throw requireNonNull(e.getCause());
      }
    }
  }

  private Proxies() {}

  /**
   * Returns a proxy with those interfaces of the API that the target has and that extend a type. So
   * it is never {@link AutoCloseable}, and an engine cannot close what a test will use again.
   */
  static <T> T of(Class<T> type, T target, Handler handler) {
    Class<?>[] interfaces =
        supertypes(target.getClass())
            .filter(type::isAssignableFrom)
            .filter(each -> each.isInterface() && each.getPackage() == type.getPackage())
            .distinct()
            .toArray(Class<?>[]::new);
    InvocationHandler invocation =
        (proxy, method, arguments) -> {
          List<Object> given = arguments == null ? List.of() : Arrays.asList(arguments);
          if (method.getName().equals("equals")) {
            return proxy == given.get(0);
          }
          Call call = new Call(target, method, given);
          return method.getDeclaringClass() == Object.class ? call.proceed() : handler.handle(call);
        };
    // The engine takes a plugin's context class loader from its class.
    return type.cast(
        Proxy.newProxyInstance(target.getClass().getClassLoader(), interfaces, invocation));
  }

  private static Stream<Class<?>> supertypes(Class<?> type) {
    Stream<Class<?>> direct =
        Stream.concat(Stream.ofNullable(type.getSuperclass()), Stream.of(type.getInterfaces()));
    return Stream.concat(Stream.of(type), direct.flatMap(Proxies::supertypes));
  }
}
