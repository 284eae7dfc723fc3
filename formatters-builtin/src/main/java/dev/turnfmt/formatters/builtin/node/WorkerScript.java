package dev.turnfmt.formatters.builtin.node;

import dev.turnfmt.api.Command;
import dev.turnfmt.formatters.builtin.lookup.Resources;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * A worker's modules, linked into one {@code data:} URL so that Node needs no file of ours. The URL
 * travels in a variable, which keeps process lists and error messages readable.
 */
final class WorkerScript {
  private static final Pattern SIBLING_IMPORT = Pattern.compile("from \"\\./([\\w-]+\\.mjs)\"");
  private static final Map<String, String> URLS = new ConcurrentHashMap<>();

  private WorkerScript() {}

  /** Returns the command for a worker around a package. */
  static Command command(String module, NpmPackage npm) {
    // Not --input-type=module: worker threads that a plugin starts would inherit it, and fail.
    return Command.of(npm.node())
        .withArguments(List.of("-e", "import(process.env.TURNFMT_WORKER)", npm.folder().toString()))
        .withVariable("TURNFMT_WORKER", url(module));
  }

  static String url(String module) {
    return URLS.computeIfAbsent(module, WorkerScript::link);
  }

  /** Base 64 would add a third at each level of imports, and Linux limits a variable to 128 KiB. */
  private static String link(String module) {
    String source = Resources.text(WorkerScript.class, module) + "//# sourceURL=turnfmt:" + module;
    for (MatchResult sibling : SIBLING_IMPORT.matcher(source).results().toList()) {
      source = source.replace(sibling.group(), "from \"" + link(sibling.group(1)) + "\"");
    }
    return "data:text/javascript,"
        + source
            .replace("%", "%25")
            .replace("\n", "%0A")
            .replace("\"", "%22")
            .replace("#", "%23")
            .replace("?", "%3F")
            .replace("\\", "%5C");
  }
}
