package dev.turnfmt.formatters.builtin.check;

import static dev.turnfmt.formatters.builtin.lookup.ConfigFiles.folderOf;

import dev.turnfmt.api.CommandResult;
import dev.turnfmt.api.Context;
import dev.turnfmt.api.Diagnostic;
import dev.turnfmt.api.Tool;
import dev.turnfmt.api.ToolException;
import dev.turnfmt.commands.Checking;
import dev.turnfmt.commands.CommandTool;
import dev.turnfmt.commands.Installation;
import dev.turnfmt.commands.Program;
import dev.turnfmt.commands.ProjectCheck;
import dev.turnfmt.formatters.builtin.evidence.Manifests;
import dev.turnfmt.formatters.builtin.lookup.ConfigFiles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** Rust's compiler and lints, through {@code cargo clippy}. */
final class Clippy {
  private static final String MANIFEST = "Cargo.toml";

  static final Tool TOOL =
      CommandTool.of(
              "clippy",
              Program.of("cargo", "install Rust with clippy")
                  .withVersion(
                      (cargo, context) -> Optional.of(cargo.command("clippy", "--version")))
                  .since("0.1.56"))
          .refusing("-h -V --message-format --explain --timings")
          .projectLinter(
              new ProjectCheck(Clippy::home, "no Cargo.toml lies above it", Clippy::check));

  private Clippy() {}

  private static Optional<Path> home(Path file, Context context) {
    return Installation.packageOf(file, List.of(MANIFEST), context).map(Clippy::workspace);
  }

  /** Cargo takes the nearest workspace that does not exclude a crate. */
  private static Path workspace(Path crate) {
    return ConfigFiles.above(crate.resolve(MANIFEST), MANIFEST)
        .filter(manifest -> ConfigFiles.text(manifest).contains("[workspace"))
        .filter(
            manifest ->
                read(manifest)
                    .at("/workspace/exclude")
                    .valueStream()
                    .map(it -> manifest.resolveSibling(it.asString("")).normalize())
                    .noneMatch(crate::startsWith))
        .findFirst()
        .map(manifest -> folderOf(manifest))
        .orElse(crate);
  }

  private static JsonNode read(Path manifest) {
    return Manifests.parse(MANIFEST, ConfigFiles.text(manifest));
  }

  private static List<Diagnostic> check(Checking run) throws ToolException {
    List<String> users = run.context().arguments();
    String manifest = Flags.values(users, "--manifest-path").findFirst().orElse(MANIFEST);
    Path workspace = workspace(folderOf(run.file(manifest)));
    CommandResult result = run.run(arguments(run, workspace));
    List<Diagnostic> findings = new ArrayList<>();
    for (String line : result.stdout().lines().toList()) {
      if (line.startsWith("{\"reason\":\"compiler-message\"")) {
        finding(Manifests.json(line).path("message"), workspace, run).ifPresent(findings::add);
      }
    }
    boolean isExplained =
        findings.stream().anyMatch(it -> it.severity() == Diagnostic.Severity.ERROR)
            && !result.stderr().contains("failed to run custom build command");
    if (!result.succeeded() && !isExplained) {
      String fix =
          result.stderr().matches("(?s).*--(offline|locked|frozen).*")
              ? "run `cargo fetch` there, as turnfmt neither downloads nor writes Cargo.lock\n"
              : "";
      throw run.unfinished(
          fix + result.stderr().replaceAll("(?m)^ *(Checking|Compiling) .*\n", ""));
    }
    return findings;
  }

  private static List<String> arguments(Checking run, Path workspace) throws ToolException {
    List<String> users = run.context().arguments();
    List<String> arguments = Flags.words("clippy --message-format=json --offline --locked");
    if (!run.isBefore("0.1.74")) {
      // Else chance decides which crates are reached before the first one fails.
      arguments.add("--keep-going");
    }
    boolean isChosen =
        Flags.has(users, "-p.*|--(package|workspace|all|manifest-path)")
            || !workspace.equals(run.folder())
            || !read(workspace.resolve(MANIFEST)).at("/workspace/default-members").isEmpty();
    if (!isChosen) {
      arguments.add("--workspace");
    }
    arguments.removeAll(users);
    arguments.addAll(users);
    return arguments;
  }

  /** A message without a place only sums up the others. */
  private static Optional<Diagnostic> finding(JsonNode message, Path workspace, Checking run) {
    String level = message.path("level").asString("");
    Optional<JsonNode> primary =
        message
            .path("spans")
            .valueStream()
            .filter(span -> span.path("is_primary").asBoolean(false))
            .findFirst()
            .filter(any -> level.matches("error|warning"));
    String label = primary.flatMap(span -> span.path("label").stringValueOpt()).orElse("");
    String text = message.path("message").asString("") + (label.isEmpty() ? "" : ": " + label);
    // A place in a library's macro gives way to the place where that is used.
    return primary.stream()
        .flatMap(span -> Stream.iterate(span, JsonNode::isObject, it -> it.at("/expansion/span")))
        .map(
            span ->
                Diagnostic.of(
                        run.file(workspace.resolve(span.path("file_name").asString("")).toString()),
                        span.path("line_start").asInt(1),
                        span.path("column_start").asInt(1),
                        level.equals("error")
                            ? Diagnostic.Severity.ERROR
                            : Diagnostic.Severity.WARNING,
                        Messages.oneLine(text))
                    .withRule(message.at("/code/code").asString("")))
        .filter(it -> run.isInWorkTree(it.path()) && Files.exists(it.path()))
        .findFirst();
  }
}
