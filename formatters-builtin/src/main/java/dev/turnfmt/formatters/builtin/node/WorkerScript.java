package dev.turnfmt.formatters.builtin.node;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.turnfmt.api.Command;
import dev.turnfmt.formatters.builtin.lookup.Resources;
import java.nio.file.Path;
import java.util.Base64;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A worker's modules, linked into one {@code data:} URL so that Node needs no file of ours. The URL
 * travels in a variable, which keeps process lists and error messages readable.
 */
final class WorkerScript {
  private static final Pattern SIBLING_IMPORT =
      Pattern.compile("(?<=from \")\\./([\\w-]+\\.mjs)(?=\")");
  private static final Map<String, String> URLS = new ConcurrentHashMap<>();

  private WorkerScript() {}

  /** Returns the command for a worker around the package in a folder. */
  static Command command(Path node, String module, Path packageFolder) {
    // Not --input-type=module: worker threads that a plugin starts would inherit it, and fail.
    return Command.of(
            node.toString(), "-e", "import(process.env.TURNFMT_WORKER)", packageFolder.toString())
        .withVariable("TURNFMT_WORKER", URLS.computeIfAbsent(module, WorkerScript::link));
  }

  private static String link(String module) {
    String source =
        SIBLING_IMPORT
                .matcher(Resources.text(WorkerScript.class, module))
                .replaceAll(sibling -> Matcher.quoteReplacement(link(sibling.group(1))))
            + "//# sourceURL=turnfmt:"
            + module
            + "\n";
    return "data:text/javascript;base64,"
        + Base64.getEncoder().encodeToString(source.getBytes(UTF_8));
  }
}
