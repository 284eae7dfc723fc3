package dev.turnfmt.formatters.builtin.node;

import dev.turnfmt.api.Folder;
import java.util.Optional;
import java.util.regex.Pattern;

/** The prettier plugins that delete unused imports. Those that only sort are harmless. */
final class PruningPlugins {
  private static final Pattern NAME =
      Pattern.compile("prettier-plugin-[\\w-]*(organize|unused)-imports[\\w-]*");
  private static final Pattern CONFIG =
      Pattern.compile("\\.prettierrc(\\.\\w+)?|prettier\\.config\\.\\w+|package\\.(json|yaml)");

  private PruningPlugins() {}

  /** Returns advice if a folder names one. Configs may be programs, so they are read as text. */
  static Optional<String> advice(Folder folder) {
    return folder.fileNames().stream()
        .filter(CONFIG.asMatchPredicate())
        .sorted()
        .flatMap(
            file ->
                NAME.matcher(folder.read(file).orElse(""))
                    .results()
                    .map(plugin -> advice(file, plugin.group())))
        .findFirst();
  }

  private static String advice(String file, String plugin) {
    return file
        + " names "
        + plugin
        + ", which deletes an import that the agent has yet to use; set"
        + " formatters.prettier.removesCode to true";
  }
}
