package dev.turnfmt.engine.tools;

import dev.turnfmt.api.ChainStep;
import dev.turnfmt.api.ChangeDetector;
import dev.turnfmt.api.Formatter;
import dev.turnfmt.engine.config.Config;
import dev.turnfmt.engine.declared.UserCommands;
import dev.turnfmt.engine.plugins.Providers;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** What the names in one config stand for. */
public final class Toolbox {
  private final Config config;
  private final Providers providers;
  private final Map<String, Optional<NamedTool>> resolved = new ConcurrentHashMap<>();

  public Toolbox(Config config, Providers providers) {
    this.config = config;
    this.providers = providers;
  }

  /** Returns the tool, unless it is disabled or its entry was dropped. */
  public Optional<NamedTool> tool(String name) {
    return resolved.computeIfAbsent(
        name, unused -> find(name).filter(tool -> !tool.entry().disabled()));
  }

  public List<NamedTool> tools(Collection<String> names) {
    return names.stream().flatMap(name -> tool(name).stream()).toList();
  }

  /** Says whether any chain names a whole-project check. */
  public boolean hasChecks() {
    return anyChecksProject(config.namesInChains());
  }

  public boolean anyChecksProject(Collection<String> names) {
    return tools(names).stream().anyMatch(NamedTool::checksProject);
  }

  /** Returns the deadline of a tool's entry, else the one that its plugin asks for. */
  public Optional<Duration> ownDeadline(NamedTool tool) {
    return tool.entry()
        .timeout()
        .or(() -> providers.deadline(tool.name()).filter(any -> tool.entry().command().isEmpty()));
  }

  public ChainStep kindOf(Config.Step step) {
    return providers.step(step.kind());
  }

  public ChangeDetector changeDetector() {
    return providers.changeDetector(config.changeDetector());
  }

  private Optional<NamedTool> find(String name) {
    Config.ToolEntry formatter = config.formatters().getOrDefault(name, Config.ToolEntry.DEFAULT);
    Config.ToolEntry linter = config.linters().getOrDefault(name, Config.ToolEntry.DEFAULT);
    if (!formatter.command().isEmpty()) {
      return Optional.of(new NamedTool(name, UserCommands.formatter(name, formatter), formatter));
    }
    if (!linter.command().isEmpty()) {
      return Optional.of(new NamedTool(name, UserCommands.linter(name, linter), linter));
    }
    return Optional.ofNullable(providers.tools().get(name))
        .map(tool -> new NamedTool(name, tool, tool instanceof Formatter ? formatter : linter));
  }
}
