package dev.turnfmt.benchmarks.peers;

import dev.turnfmt.testing.RealTools;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Real source files of one language, made untidy, and never the same twice. */
final class Samples {
  private static final int ENOUGH = 25;

  private final List<String> texts;
  private final String lastLine;
  private int served;

  private Samples(List<String> texts, String lastLine) {
    this.texts = texts;
    this.lastLine = lastLine;
  }

  static Samples typeScript() throws IOException {
    Path folder = RealTools.npmPackage("@earendil-works/pi-coding-agent").resolve("examples");
    return new Samples(
        read(folder.resolve("extensions"), "*.ts", 1, 3000, Samples::unindent), "const   n@=1");
  }

  static Samples javaScript() throws IOException {
    Path folder = RealTools.npmPackage("eslint").resolve("lib/rules");
    return new Samples(read(folder, "no-*.js", 1, 3000, text -> text), "const   n@=1");
  }

  static Samples python() throws IOException {
    Path folder = RealTools.CHECKOUT.resolve(".tools/conda/lib");
    return new Samples(read(folder, "python3.*/*.py", 2, 3000, text -> text), "n@   =   1");
  }

  static Samples shell() throws IOException {
    Path folder = RealTools.CHECKOUT.resolve(".tools/conda/go/src");
    return new Samples(read(folder, "*.bash", 1, 1000, Samples::unindent), "echo   @");
  }

  static Samples java() throws IOException {
    Path folder = RealTools.CHECKOUT.resolve("engine/src/main/java");
    return new Samples(read(folder, "**.java", 9, 3000, Samples::unindent), "class   N@{}");
  }

  String next() {
    served++;
    return texts.get(served % texts.size()) + "\n" + lastLine.replace("@", "" + served) + "\n";
  }

  private static String unindent(String text) {
    return text.replaceAll("(?m)^[ \t]+", "");
  }

  private static List<String> read(
      Path folder, String glob, int depth, int leastBytes, UnaryOperator<String> disorder)
      throws IOException {
    RealTools.require(Files.isDirectory(folder), folder + " is missing");
    var matcher = folder.getFileSystem().getPathMatcher("glob:" + glob);
    List<String> texts = new ArrayList<>();
    try (Stream<Path> files =
        Files.find(
            folder,
            depth,
            (file, attributes) ->
                matcher.matches(folder.relativize(file))
                    && attributes.size() > leastBytes
                    && attributes.size() < 10_000)) {
      for (Path file : files.sorted().toList()) {
        String text = Files.readString(file);
        // A flush would skip a generated file, and so look faster than it is.
        if (!text.toLowerCase(Locale.ROOT).contains("generated")) {
          texts.add(disorder.apply(text));
        }
        if (texts.size() == ENOUGH) {
          break;
        }
      }
    }
    RealTools.require(!texts.isEmpty(), folder + " has no " + glob);
    return texts;
  }
}
