package dev.turnfmt.packaging;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;

/** Runs {@code javac} or {@code jar} in this JVM. */
final class JdkTool {
  private JdkTool() {}

  /** Insists on success, and returns the output. */
  static String run(String name, Object... arguments) {
    StringWriter output = new StringWriter();
    PrintWriter writer = new PrintWriter(output);
    String[] words = Stream.of(arguments).map(Object::toString).toArray(String[]::new);
    int exitCode = ToolProvider.findFirst(name).orElseThrow().run(writer, writer, words);
    assertThat(exitCode).as("%s: %s", name, output).isZero();
    return output.toString();
  }
}
