package dev.turnfmt.cli.setup;

import dev.turnfmt.cli.runtime.ExitCode;
import dev.turnfmt.cli.runtime.Invocation;
import dev.turnfmt.cli.runtime.Refusal;
import dev.turnfmt.engine.setup.Check;
import dev.turnfmt.engine.setup.Inspector;
import dev.turnfmt.engine.setup.Project;
import dev.turnfmt.engine.setup.Proposal;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Writes a project's first config. */
@Command(
    name = "init",
    description = {
      "Write turnfmt.json from the formatters and linters that the project chose, and trust the"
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

  public InitCommand(Invocation invocation) {
    this.invocation = invocation;
  }

  @Override
  public Integer call() throws IOException {
    Project project = Project.at(invocation.cwd(), invocation.env());
    if (!dryRun && Files.exists(project.configFile(), LinkOption.NOFOLLOW_LINKS)) {
      throw new Refusal(
          project.configFile()
              + " exists already. Edit it, or see what init would write with --dry-run.");
    }
    PrintStream out = invocation.out();
    Proposal proposal;
    try (Inspector inspector = invocation.startInspector()) {
      proposal = inspector.propose();
    }
    showEvidence(proposal);
    if (proposal.isEmpty()) {
      out.println(
          "The project's files show no formatter or linter that turnfmt knows, so the config has no"
              + " chains.");
    }
    if (dryRun) {
      out.print("\nWithout --dry-run, " + project.configFile() + " would be:\n" + proposal.json());
      return ExitCode.OK;
    }
    Files.writeString(project.configFile(), proposal.json(), StandardOpenOption.CREATE_NEW);
    List<String> commands = project.trust();
    out.println(
        "\nWrote "
            + project.configFile()
            + ", and trusted the project"
            + (commands.isEmpty() ? "." : " and its commands:"));
    commands.forEach(command -> out.println("  " + command));
    out.println(
        proposal.isEmpty()
            ? "Next: add a chain to it, such as \".ts\": [\"prettier\"], and run `turnfmt doctor`."
            : "Next: `turnfmt install HOST` for your agent (pi, claude, codex, gemini or opencode),"
                + " then `turnfmt doctor`.");
    return ExitCode.OK;
  }

  private void showEvidence(Proposal proposal) {
    List<Check> lines = new ArrayList<>();
    for (Proposal.Finding finding : proposal.findings()) {
      lines.add(
          finding.used()
              ? Check.ok(finding.tool(), finding.reason())
              : Check.warning(
                  finding.tool(),
                  finding.reason() + ", but another formatter has better evidence for its files"));
    }
    proposal.remarks().forEach(remark -> lines.add(Check.warning("note", remark)));
    CheckPrinter.print(lines, invocation);
  }
}
