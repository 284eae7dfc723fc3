package dev.turnfmt.cli.setup;

import dev.turnfmt.cli.runtime.ExitCode;
import dev.turnfmt.cli.runtime.Invocation;
import dev.turnfmt.cli.runtime.Refusal;
import dev.turnfmt.cli.settings.JsonText;
import dev.turnfmt.cli.settings.SettingsFile;
import dev.turnfmt.engine.Engine;
import dev.turnfmt.engine.FormatRequest;
import dev.turnfmt.engine.Report;
import dev.turnfmt.engine.Session;
import dev.turnfmt.engine.setup.Check;
import dev.turnfmt.engine.setup.Inspector;
import dev.turnfmt.engine.setup.Project;
import dev.turnfmt.engine.setup.Proposal;
import dev.turnfmt.platform.Visible;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import tools.jackson.core.JsonPointer;
import tools.jackson.databind.JsonNode;

/** Writes a project's first config, or adds to the one that it has. */
@Command(
    name = "init",
    description = {
      "Write turnfmt.json from how the project calls its formatters and linters, and trust the"
          + " project.",
      "Only the project's files count as evidence, never a tool on the PATH. It overwrites nothing."
    })
public final class InitCommand implements Callable<Integer> {
  private final Invocation invocation;

  @Option(
      names = "--dry-run",
      description =
          "Show the config; write and trust nothing. The formatters still look at a sample.")
  boolean dryRun;

  @Option(
      names = "--update",
      description = "Add what is new to an existing turnfmt.json, and keep the rest of it.")
  boolean update;

  public InitCommand(Invocation invocation) {
    this.invocation = invocation;
  }

  @Override
  public Integer call() throws IOException {
    Project project = Project.at(invocation.cwd(), invocation.env());
    boolean exists = Files.exists(project.configFile(), LinkOption.NOFOLLOW_LINKS);
    if (exists && update) {
      update(project);
    } else if (exists && !dryRun) {
      throw new Refusal(
          shown(project.configFile())
              + " exists already. Add what is new with --update, or see what init would write with"
              + " --dry-run.");
    } else {
      create(project);
    }
    return ExitCode.OK;
  }

  private void create(Project project) throws IOException {
    Proposal proposal = propose();
    CheckPrinter.print(proposal.lines(), invocation);
    if (proposal.isEmpty()) {
      say(
          "The project's files show no formatter or linter that turnfmt knows, so the config has no"
              + " chains.");
    }
    Path file = project.configFile();
    if (dryRun) {
      say("\nWithout --dry-run, " + shown(file) + " would be:\n" + proposal.json().stripTrailing());
      return;
    }
    Files.writeString(file, proposal.json(), StandardOpenOption.CREATE_NEW);
    format(FormatRequest.of(List.of(file)));
    List<String> commands = project.trust();
    say(
        "\nWrote "
            + shown(file)
            + ", and trusted the project"
            + (commands.isEmpty() ? "." : " and its commands:"));
    commands.forEach(command -> say("  " + command));
    say(
        proposal.isEmpty()
            ? "Next: add a chain to it"
                + proposal.mainSuffix().map(it -> ", such as \"" + it + "\": [\"NAME\"]").orElse("")
                + ", where a name is one from `turnfmt plugins` or from \"formatters\". Then run"
                + " `turnfmt doctor`."
            : "Next: `turnfmt install HOST` for your agent (pi, claude, codex, gemini or opencode),"
                + " then `turnfmt doctor`.");
  }

  private void update(Project project) throws IOException {
    Path file = project.configFile();
    SettingsFile settings = new SettingsFile(file);
    JsonText existing = sound(settings);
    Proposal proposal = propose();
    JsonNode beneath = new SettingsFile(project.piConfigFile()).readLeniently();
    ConfigUpdate changes = new ConfigUpdate(existing, beneath, proposal);
    List<Check> lines = Stream.concat(proposal.lines().stream(), changes.lines().stream()).toList();
    CheckPrinter.print(lines, invocation);
    if (!changes.changesAnything()) {
      say("\nThere is nothing to add to " + shown(file) + ".");
    } else if (dryRun) {
      say("\nWithout --dry-run, " + shown(file) + " would be:\n" + changes.text().stripTrailing());
    } else {
      // The file may hold commands that the person has yet to review.
      boolean isTrusted = project.isTrusted();
      FormatRequest request = FormatRequest.of(List.of(file));
      boolean wasTidy = isTrusted && format(request.checkOnly()).changed().isEmpty();
      settings.write(changes.text());
      if (isTrusted) {
        project.trust();
      }
      if (wasTidy) {
        format(request);
      }
      say(
          "\nUpdated "
              + shown(file)
              + (isTrusted ? "." : ". Review it, then run `turnfmt trust`."));
    }
  }

  private static JsonText sound(SettingsFile settings) throws IOException {
    JsonText json = settings.readWithTrailingCommas();
    if (json.tree().isMissingNode()) {
      return new JsonText(json.text() + (json.text().isBlank() ? "" : "\n") + "{}\n", true);
    }
    for (String section : List.of("chains", "formatters", "linters")) {
      JsonPointer place = JsonPointer.empty().appendProperty(section);
      JsonNode value = json.tree().at(place);
      settings.require(
          json, place, value.isMissingNode() || value.isObject(), section + " must be an object");
      for (String tool : section.equals("chains") ? List.<String>of() : value.propertyNames()) {
        settings.require(
            json,
            place.appendProperty(tool),
            value.path(tool).isObject(),
            tool + " must be an object");
      }
    }
    return json;
  }

  private Proposal propose() throws IOException {
    try (Inspector inspector = invocation.startInspector()) {
      return inspector.propose();
    }
  }

  /** Gives the config to its own chain, since the project's CI may check it like any file. */
  private Report format(FormatRequest request) {
    try (Engine engine = invocation.startEngine()) {
      Session session =
          engine
              .session(invocation.cwd(), invocation.env())
              .host("cli")
              .trusted(true)
              .warmUp(false)
              .open();
      return session.format(request.wholeFiles());
    }
  }

  private static String shown(Path file) {
    return Visible.line(file.toString());
  }

  private void say(String text) {
    invocation.out().println(Visible.text(text));
  }
}
