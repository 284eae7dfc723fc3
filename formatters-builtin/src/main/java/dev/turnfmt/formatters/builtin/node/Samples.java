package dev.turnfmt.formatters.builtin.node;

import dev.turnfmt.api.Command;
import dev.turnfmt.api.Context;
import dev.turnfmt.api.Source;
import dev.turnfmt.api.ToolException;
import dev.turnfmt.formatters.builtin.lookup.FileNames;
import dev.turnfmt.formatters.builtin.lookup.Resources;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Realistic text for warming a worker: it loads the parser of its kind and exercises the JIT. */
final class Samples {
  private Samples() {}

  /** Returns a sample for a path, if its kind has one. */
  static Optional<Source> at(Path path) {
    String text =
        switch (FileNames.extension(path)) {
          case "js", "jsx", "mjs", "cjs" -> script();
          case "ts", "tsx", "mts", "cts" -> script() + read("typescript");
          case "css", "scss", "less" -> read("css");
          case "json", "jsonc", "json5" -> read("json");
          case "yaml", "yml" -> read("yaml");
          case "md", "markdown", "mdx" -> read("markdown");
          case "html", "vue" -> "<template><p class=\"a\">Text with <b>stress</b></p></template>\n";
          default -> "";
        };
    return text.isEmpty() ? Optional.empty() : Optional.of(Source.of(path, text));
  }

  /**
   * Returns a file in git that has the suffix of a made-up path, at or below its folder. The one in
   * the middle of the list is likely to lie where most of them do.
   */
  static Optional<Path> trackedLike(Path madeUp, Context context) {
    Path folder = madeUp.resolveSibling("");
    Command list = Command.of("git", "ls-files", "-z", "--", "*." + FileNames.extension(madeUp));
    try {
      String listed = context.run(list.withDirectory(folder)).stdout();
      List<String> names = Pattern.compile("\0").splitAsStream(listed).toList();
      return listed.isEmpty()
          ? Optional.empty()
          : Optional.of(folder.resolve(names.get(names.size() / 2)));
    } catch (ToolException noGit) {
      return Optional.empty();
    }
  }

  private static String script() {
    return Resources.text(Samples.class, "staleness.mjs");
  }

  private static String read(String kind) {
    return Resources.text(Samples.class, "samples/" + kind + ".txt");
  }
}
