package dev.turnfmt.formatters.builtin.embedded;

import static java.util.Objects.requireNonNullElse;

import com.google.googlejavaformat.java.Main;
import dev.turnfmt.api.CommandResult;
import dev.turnfmt.api.Outcome;
import dev.turnfmt.api.Source;
import dev.turnfmt.api.ToolException;
import dev.turnfmt.formatters.builtin.lookup.FileNames;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * google-java-format in this JVM: the embedded version, or another from the local Maven repository.
 */
record JavaFormatLibrary(Class<?> main) {
  private static final String PACKAGES = "com.google.googlejavaformat.";
  private static final Pattern VERSION = Pattern.compile("\\d[\\w.-]*");
  private static final Pattern LOCAL_REPOSITORY =
      Pattern.compile("<localRepository>\\s*(.*?)\\s*</localRepository>");
  private static final Map<Path, JavaFormatLibrary> LOADED = new ConcurrentHashMap<>();

  static String embeddedVersion() {
    return requireNonNullElse(Main.class.getPackage().getImplementationVersion(), "");
  }

  static JavaFormatLibrary of(String version, Function<String, Optional<String>> environment)
      throws ToolException {
    if (version.isEmpty() || version.equals(embeddedVersion())) {
      return new JavaFormatLibrary(Main.class);
    }
    Path jar =
        findJar(version, environment)
            .orElseThrow(
                () ->
                    ToolException.unavailable(
                        "google-java-format "
                            + version
                            + " is not in the local Maven repository; run `mvn dependency:get"
                            + " -Dartifact=com.google.googlejavaformat:google-java-format:"
                            + version
                            + "`, or remove the option \"version\" to use the embedded "
                            + embeddedVersion()));
    try {
      JavaFormatLibrary library = LOADED.get(jar);
      if (library == null) {
        library = new JavaFormatLibrary(new OwnClassesFirst(jar).loadClass(Main.class.getName()));
        LOADED.put(jar, library);
      }
      return library;
    } catch (ClassNotFoundException | MalformedURLException | LinkageError e) {
      throw unfit(version, e);
    }
  }

  private static Optional<Path> findJar(
      String version, Function<String, Optional<String>> environment) {
    String jar = "com/google/googlejavaformat/google-java-format/%/google-java-format-%.jar";
    return environment
        .apply("HOME")
        .filter(home -> VERSION.matcher(version).matches())
        .map(home -> localRepository(home).resolve(jar.replace("%", version)))
        .filter(Files::isRegularFile);
  }

  private static Path localRepository(String home) {
    Path usual = Path.of(home, ".m2/repository");
    try {
      Matcher moved =
          LOCAL_REPOSITORY.matcher(
              Files.readString(Path.of(home, ".m2/settings.xml")).replaceAll("(?s)<!--.*?-->", ""));
      return moved.find() ? Path.of(moved.group(1).replace("${user.home}", home)) : usual;
    } catch (IOException noSettings) {
      return usual;
    }
  }

  /** Runs the library's own command line on content, so that the bytes are those of its command. */
  Outcome run(Source source, List<String> flags) throws ToolException {
    if (!FileNames.extension(source.path()).equals("java")) {
      return Outcome.notMatched();
    }
    String[] arguments =
        Stream.concat(
                flags.stream(), Stream.of("--assume-filename=" + source.path().getFileName(), "-"))
            .toArray(String[]::new);
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    try {
      Object command =
          main.getConstructor(PrintWriter.class, PrintWriter.class, InputStream.class)
              .newInstance(
                  new PrintWriter(out),
                  new PrintWriter(err),
                  new ByteArrayInputStream(source.bytes()));
      int status =
          (Integer) main.getMethod("format", String[].class).invoke(command, (Object) arguments);
      if (status != 0
          && main != Main.class
          && err.toString()
              .matches("(?s).*java\\.lang\\.(NoSuch\\w+|NoClassDefFound|IllegalAccess)Error.*")) {
        throw unfit(
            main.getPackage().getImplementationVersion(),
            err.toString().lines().findFirst().orElse(""));
      }
      return status == 0
          ? Outcome.formatted(out.toString())
          : Outcome.failed(
              CommandResult.exited(status, "", err + Javac.remarkOnNewerSyntax(source.text())));
    } catch (ReflectiveOperationException e) {
      Throwable cause = requireNonNullElse(e.getCause(), e);
      throw cause instanceof LinkageError
          ? unfit(main.getPackage().getImplementationVersion(), cause)
          : ToolException.failed(cause.toString());
    }
  }

  private static ToolException unfit(String version, Object cause) {
    return ToolException.unavailable(
        "google-java-format "
            + version
            + " does not run on JDK "
            + Runtime.version().feature()
            + " ("
            + cause
            + "); point JAVA_HOME at the JDK that the build uses");
  }

  /** Takes google-java-format from one jar, and Guava from the plugin. */
  private static final class OwnClassesFirst extends URLClassLoader {
    OwnClassesFirst(Path jar) throws MalformedURLException {
      super(new URL[] {jar.toUri().toURL()}, JavaFormatLibrary.class.getClassLoader());
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
      if (!name.startsWith(PACKAGES)) {
        return super.loadClass(name, resolve);
      }
      synchronized (getClassLoadingLock(name)) {
        Class<?> loaded = findLoadedClass(name);
        return loaded != null ? loaded : findClass(name);
      }
    }
  }
}
