package dev.turnfmt.engine.sandbox;

import static java.util.Objects.requireNonNullElse;

import dev.turnfmt.api.Context;
import dev.turnfmt.api.ToolException;
import dev.turnfmt.commands.jars.Artifact;
import dev.turnfmt.commands.jars.Library;
import java.lang.reflect.InvocationTargetException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;

/** A library as a plugin gets it. It tells a fault of the source from one of the set-up. */
record LoadedLibrary(Artifact main, List<Path> jars, Library classes) implements Context.Library {
  @Override
  public ClassLoader loader() {
    return classes.loader();
  }

  @Override
  public <T> T call(Callable<T> work) throws ToolException {
    try {
      return classes.use(work::call);
    } catch (ToolException | RuntimeException e) {
      throw e;
    } catch (Exception | LinkageError e) {
      Throwable thrown = Library.thrown(e);
      if (e instanceof InvocationTargetException && !(thrown instanceof LinkageError)) {
        if (thrown instanceof VirtualMachineError || thrown instanceof NullPointerException) {
          throw new IllegalStateException(main + " crashed", thrown); // No fault of the source.
        }
        throw ToolException.failed(requireNonNullElse(thrown.getMessage(), thrown.toString()));
      }
      throw ToolException.unavailable(
          ("%s does not run with this plugin on JDK %d (%s); pin a version that the plugin"
                  + " supports, or point JAVA_HOME at the JDK that the build uses")
              .formatted(
                  main,
                  Runtime.version().feature(),
                  thrown.toString().lines().findFirst().orElse("")));
    }
  }
}
