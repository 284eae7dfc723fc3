package dev.turnfmt.engine.config;

import static java.util.stream.Collectors.toCollection;

import dev.turnfmt.api.Options;
import dev.turnfmt.commands.syntax.Glob;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * The merged settings, with every default filled in. {@code docs/configuration.md} explains each.
 */
public record Config(
    Map<String, List<Step>> chains,
    Map<String, ToolEntry> formatters,
    Map<String, ToolEntry> linters,
    Duration commandTimeout,
    List<Path> scope,
    List<Glob> exclude,
    List<Glob> include,
    int maxFileBytes,
    boolean flushOnEdit,
    LegacyFiles legacyFiles,
    boolean allFindings,
    boolean finishClean,
    boolean steerWithDiff,
    String changeDetector,
    Output output,
    boolean hideSummaries,
    Map<String, CustomTool> customTools,
    EventBus eventBus,
    Shell shell) {

  /** The kind of step that a plain name in a chain stands for. */
  public static final String SINGLE = "";

  /** The kind of step that runs one of its tools at most. */
  public static final String FALLBACK = "fallback";

  /** One entry of a chain. */
  public record Step(String kind, List<String> names, Options options) {
    /** Returns the step that runs one tool. */
    public static Step of(String name) {
      return new Step(SINGLE, List.of(name), Options.of(Map.of()));
    }
  }

  /**
   * One entry of {@code formatters} or {@code linters}; without a command it adjusts a plugin's
   * tool.
   *
   * @param faulty an entry that said how or where the tool runs was dropped, so it must not run
   */
  public record ToolEntry(
      List<String> command,
      Map<String, String> environment,
      boolean disabled,
      boolean stdin,
      Optional<Boolean> removesCode,
      boolean sarif,
      boolean checksProject,
      Options options,
      List<String> arguments,
      List<Glob> files,
      List<Glob> exclude,
      Optional<String> cwd,
      Optional<String> cwdMarker,
      Optional<Duration> timeout,
      boolean faulty) {
    public static final ToolEntry DEFAULT =
        new ToolEntry(
            List.of(),
            Map.of(),
            false,
            false,
            Optional.empty(),
            false,
            false,
            Options.of(Map.of()),
            List.of(),
            List.of(),
            List.of(),
            Optional.empty(),
            Optional.empty(),
            Optional.empty(),
            false);
  }

  public enum LegacyFiles {
    WHOLE,
    EDITED_LINES,
    SKIP
  }

  public enum Streams {
    NONE,
    STDERR,
    BOTH
  }

  public record Output(Streams onFailure, int maxBytes, int maxLines) {}

  /** Where the input of one of {@code customMutationTools} names files: as paths, or in a patch. */
  public record CustomTool(List<String> pathFields, Optional<String> patchField) {
    public static final CustomTool NONE = new CustomTool(List.of(), Optional.empty());
  }

  public record EventBus(boolean enabled, String channel) {}

  public record Shell(
      boolean enabled,
      boolean argumentParsing,
      boolean workTree,
      List<Glob> snapshotGlobs,
      List<String> wrappers) {}

  /** Says whether it matters which findings the project had before the agent came. */
  public boolean tellsNewFromOld() {
    return !allFindings || finishClean;
  }

  /** Returns the names that stand in any chain. */
  public Set<String> namesInChains() {
    return chains.values().stream()
        .flatMap(List::stream)
        .flatMap(step -> step.names().stream())
        .collect(toCollection(LinkedHashSet::new));
  }
}
