package dev.turnfmt.formatters.builtin.check;

import dev.turnfmt.api.Command;
import dev.turnfmt.api.CommandResult;
import dev.turnfmt.api.Diagnostic;
import dev.turnfmt.api.Tool;
import dev.turnfmt.api.ToolException;
import dev.turnfmt.commands.Checking;
import dev.turnfmt.commands.CommandTool;
import dev.turnfmt.commands.ProjectCheck;
import dev.turnfmt.formatters.builtin.evidence.Manifests;
import dev.turnfmt.formatters.builtin.lookup.ConfigFiles;
import dev.turnfmt.formatters.builtin.lookup.NpmPrograms;
import dev.turnfmt.formatters.builtin.lookup.PackageFiles;
import dev.turnfmt.formatters.builtin.lookup.PlugAndPlay;
import dev.turnfmt.formatters.builtin.lookup.Resources;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** TypeScript's compiler. It checks each project apart, because a build would have to emit. */
final class Tsc {
  static final Tool TOOL =
      CommandTool.of("tsc", NpmPrograms.program("tsc", "typescript").since("4.9"))
          .refusing(
              "-w -h -v --init --all --clean --dry --showConfig --listFilesOnly --noCheck"
                  + " --generateTrace --generateCpuProfile --locale")
          .projectLinter(
              new ProjectCheck(Tsconfigs::home, "no tsconfig.json lies above it", Tsc::check));

  private static final String MANNERS =
      "--noEmit --emitDeclarationOnly false --pretty false --incremental --tsBuildInfoFile";
  private static final String START =
      "(?:(?<file>\\S.*?)\\((?<line>\\d{1,9}),(?<column>\\d{1,9})\\): )?error TS(?<code>\\d{1,9}):"
          + " ";
  private static final Pattern FINDING = Pattern.compile(START + "(?<message>.*)", Pattern.DOTALL);
  private static final Pattern NEXT_ENTRY = Pattern.compile("\\R(?! )");
  private static final Pattern UNFOUND_PACKAGE =
      Pattern.compile("Cannot find module '((?:@[\\w.-]+/)?\\w[\\w.-]*)['/]");
  private static final int FIRST_CODE_OF_OPTIONS = 5000;
  private static final int REFERENCE_NOT_BUILT = 6305;

  private Tsc() {}

  private static List<Diagnostic> check(Checking run) throws ToolException {
    Tsconfigs wanted = Tsconfigs.of(run.context().arguments());
    List<Path> configs = wanted.in(run.folder());
    if (configs.isEmpty()) {
      throw run.unfinished("its configs only refer to each other; give one of them \"include\"");
    }
    List<Diagnostic> findings = new ArrayList<>();
    for (Path config : configs) {
      List<String> arguments = new ArrayList<>(wanted.options());
      arguments.addAll(Flags.words(MANNERS));
      String state = Integer.toHexString(config.toString().hashCode()) + ".tsbuildinfo";
      arguments.addAll(List.of(run.cache().resolve(state).toString(), "-p", config.toString()));
      findings.addAll(read(run.run(compiler(run, config).withArguments(arguments)), run));
    }
    for (Diagnostic finding : findings) {
      requireInstalled(finding, run);
    }
    return findings;
  }

  private static Command compiler(Checking run, Path config) throws ToolException {
    if (Tsconfigs.references(config).isEmpty()) {
      return run.program().command();
    }
    Optional<Path> library = run.isBefore("7.0") ? library(run) : Optional.empty();
    if (library.isEmpty()) {
      run.context()
          .notice(
              "this tsc sees a referenced project as it was last built; run `tsc --build` to check"
                  + " a change against the projects that use it");
      return run.program().command();
    }
    List<String> launch = run.program().launch();
    String script = Resources.text(Tsc.class, "tsc-on-sources.cjs");
    return Command.of(launch.size() == 1 ? List.of("node") : launch.subList(0, launch.size() - 1))
        .withArguments(List.of("-e", script, library.get().toString()))
        .withDirectory(run.folder());
  }

  /** The launcher links into the package, or is a script of pnpm's beside it. */
  private static Optional<Path> library(Checking run) {
    Path launcher = run.program().location();
    return Stream.of(
            run.file(launcher.toString()).resolveSibling(".."),
            launcher.resolveSibling("../typescript"))
        .map(Path::normalize)
        .filter(folder -> PackageFiles.text(folder.resolve("bin/tsserver")).isPresent())
        .findFirst();
  }

  private static List<Diagnostic> read(CommandResult result, Checking run) throws ToolException {
    List<Diagnostic> findings = new ArrayList<>();
    for (String entry : NEXT_ENTRY.splitAsStream(result.stdout()).toList()) {
      Matcher found = FINDING.matcher(entry);
      if (!found.matches()) {
        continue;
      }
      int code = Integer.parseInt(found.group("code"));
      if (code == REFERENCE_NOT_BUILT) {
        throw run.unfinished("a referenced project is not built; run `tsc --build`\n" + entry);
      }
      String file = found.group("file");
      if (file == null || isAboutSettings(file, code)) {
        throw run.unfinished(entry);
      }
      findings.add(
          Diagnostic.of(
                  run.file(file),
                  Integer.parseInt(found.group("line")),
                  Integer.parseInt(found.group("column")),
                  Diagnostic.Severity.ERROR,
                  Messages.oneLine(found.group("message")))
              .withRule("TS" + code));
    }
    if (findings.isEmpty() && !result.succeeded()) {
      throw run.unfinished(result);
    }
    return findings;
  }

  /** Other JSON is data that a source imports. */
  private static boolean isAboutSettings(String file, int code) {
    return file.endsWith(".json")
        && (code >= FIRST_CODE_OF_OPTIONS || file.matches("(.*/)?[^/]*[tj]sconfig[^/]*"));
  }

  /** An import of what no manifest declares is the source's fault, and stays a finding. */
  private static void requireInstalled(Diagnostic finding, Checking run) throws ToolException {
    Matcher unfound = UNFOUND_PACKAGE.matcher(finding.message());
    if (!unfound.lookingAt() || PlugAndPlay.serves(run.program())) {
      return;
    }
    String name = unfound.group(1);
    boolean isDeclared =
        ConfigFiles.above(finding.path(), "package.json")
            .limit(1)
            .map(manifest -> Manifests.json(ConfigFiles.text(manifest)))
            .anyMatch(
                it -> it.path("dependencies").has(name) || it.path("devDependencies").has(name));
    String place = "node_modules/" + name;
    Optional<Path> installed =
        run.context().nearest(finding.path(), place).map(it -> run.file(it + "/" + place));
    if (isDeclared && installed.isEmpty()) {
      throw run.unfinished(name + " is not installed; install the project's dependencies");
    }
    boolean isOfWorkspace =
        installed
            .filter(it -> run.isInWorkTree(it) && !it.toString().contains("/node_modules/"))
            .isPresent();
    if (isOfWorkspace && unfound.group().endsWith("'")) {
      throw run.unfinished("the workspace's package " + name + " has no types yet; build it");
    }
  }
}
