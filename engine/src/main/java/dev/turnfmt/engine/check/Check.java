package dev.turnfmt.engine.check;

import static java.util.stream.Collectors.groupingBy;

import dev.turnfmt.api.Diagnostic;
import dev.turnfmt.api.Source;
import dev.turnfmt.engine.chain.DryRun;
import dev.turnfmt.engine.config.Config;
import dev.turnfmt.engine.config.LoadedConfig;
import dev.turnfmt.engine.lint.LintRun;
import dev.turnfmt.engine.report.Tally;
import dev.turnfmt.engine.sandbox.Sandbox;
import dev.turnfmt.engine.select.Selector;
import dev.turnfmt.engine.tools.NamedTool;
import dev.turnfmt.platform.FileTree;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;

/**
 * One whole-project linter in one folder that it works from.
 *
 * @param files some files that call for it; never empty
 */
record Check(NamedTool linter, Path folder, List<Path> files) {
  /** Returns the checks that the chains of some files name. The files need not exist. */
  static List<Check> of(Sandbox sandbox, Selector selector, Collection<Path> files) {
    List<Path> taken = files.stream().filter(file -> selector.refusal(file).isEmpty()).toList();
    Map<String, Check> checks = new LinkedHashMap<>();
    Predicate<Config.Step> namesCheck = step -> sandbox.toolbox().anyChecksProject(step.names());
    DryRun.available(sandbox, selector.planner(), taken, namesCheck)
        .forEach(choice -> add(choice, sandbox, checks));
    return List.copyOf(checks.values());
  }

  private static void add(DryRun.Choice choice, Sandbox sandbox, Map<String, Check> checks) {
    NamedTool tool = sandbox.toolbox().tool(choice.tool()).orElseThrow();
    if (tool.checksProject()) {
      Path folder = choice.availability().root().orElse(sandbox.projectRoot());
      Check check = new Check(tool, folder, new ArrayList<>());
      checks.computeIfAbsent(check.key(), key -> check).files().add(choice.file());
    }
  }

  /** Returns what a session knows it by. */
  String key() {
    return linter.name() + "\n" + folder;
  }

  /** Returns the findings by file, unless it could not run. */
  Optional<Map<Path, List<Tally.Finding>>> run(Sandbox sandbox, LoadedConfig project) {
    return sandbox.check(linter, files.get(0)).map(found -> byFile(found, project));
  }

  private Map<Path, List<Tally.Finding>> byFile(List<Diagnostic> found, LoadedConfig project) {
    Map<Path, List<Tally.Finding>> findings = new TreeMap<>();
    found.stream()
        .collect(groupingBy(Diagnostic::path))
        .forEach(
            (printed, some) -> {
              Path file = FileTree.real(folder.resolve(printed));
              Source content = Source.of(file, read(file, project.config().maxFileBytes()));
              List<Diagnostic> own = some.stream().map(each -> in(file, each)).toList();
              findings
                  .computeIfAbsent(file, key -> new ArrayList<>())
                  .addAll(LintRun.placed(linter, content, own, project.sources().cwd()));
            });
    return findings;
  }

  private static Diagnostic in(Path file, Diagnostic found) {
    return Diagnostic.of(file, found.line(), found.column(), found.severity(), found.message())
        .withRule(found.rule());
  }

  /** The text only tells equal findings apart, so a file that cannot be read may go without. */
  private static byte[] read(Path file, int maxBytes) {
    try {
      return FileTree.read(file, maxBytes).orElse(new byte[0]);
    } catch (IOException e) {
      return new byte[0];
    }
  }
}
