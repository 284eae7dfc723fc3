package dev.turnfmt.engine.tools;

import dev.turnfmt.api.Formatter;
import dev.turnfmt.api.Tool;
import dev.turnfmt.engine.config.Config;
import dev.turnfmt.engine.plugins.Providers;
import java.util.Optional;

/** A name in a chain, resolved to a tool and the user's entry for it. */
public record NamedTool(String name, Tool tool, Config.ToolEntry entry) {

  /** Returns the tool, unless it is disabled or its entry was dropped. */
  public static Optional<NamedTool> resolve(String name, Config config, Providers providers) {
    Config.ToolEntry formatter = config.formatters().getOrDefault(name, Config.ToolEntry.DEFAULT);
    Config.ToolEntry linter = config.linters().getOrDefault(name, Config.ToolEntry.DEFAULT);
    Optional<NamedTool> found;
    if (!formatter.command().isEmpty()) {
      found = Optional.of(new NamedTool(name, UserCommands.formatter(name, formatter), formatter));
    } else if (!linter.command().isEmpty()) {
      found = Optional.of(new NamedTool(name, UserCommands.linter(name, linter), linter));
    } else {
      found =
          Optional.ofNullable(providers.tools().get(name))
              .map(
                  tool ->
                      new NamedTool(name, tool, tool instanceof Formatter ? formatter : linter));
    }
    return found.filter(tool -> !tool.entry().disabled());
  }

  public boolean removesCode() {
    return tool instanceof Formatter formatter
        && entry.removesCode().orElseGet(formatter::removesCode);
  }
}
