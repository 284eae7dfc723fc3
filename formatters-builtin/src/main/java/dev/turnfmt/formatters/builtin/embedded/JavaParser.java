package dev.turnfmt.formatters.builtin.embedded;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.sun.source.util.JavacTask;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/** Parses with javac's public API. This class cannot be loaded in a runtime without a compiler. */
final class JavaParser {
  private JavaParser() {}

  static String errors(String name, String text) {
    JavaFileObject file =
        new SimpleJavaFileObject(Path.of("/", name).toUri(), JavaFileObject.Kind.SOURCE) {
          @Override
          public CharSequence getCharContent(boolean ignoreEncodingErrors) {
            return text;
          }
        };
    List<String> options =
        List.of(
            "-proc:none",
            "--enable-preview",
            "--source",
            String.valueOf(Runtime.version().feature()));
    DiagnosticCollector<JavaFileObject> found = new DiagnosticCollector<>();
    JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    try (JavaFileManager files = javac.getStandardFileManager(found, Locale.ROOT, UTF_8)) {
      ((JavacTask) javac.getTask(Writer.nullWriter(), files, found, options, null, List.of(file)))
          .parse();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return found.getDiagnostics().stream()
        .filter(it -> it.getKind() == Diagnostic.Kind.ERROR)
        .map(
            it ->
                "%s:%s:%s: error: %s\n"
                    .formatted(
                        name, it.getLineNumber(), it.getColumnNumber(), it.getMessage(Locale.ROOT)))
        .collect(joining());
  }
}
