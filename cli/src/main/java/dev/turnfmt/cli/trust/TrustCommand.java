package dev.turnfmt.cli.trust;

import dev.turnfmt.cli.runtime.ExitCode;
import dev.turnfmt.cli.runtime.Invocation;
import dev.turnfmt.engine.setup.Project;
import dev.turnfmt.platform.Visible;
import java.io.IOException;
import java.io.PrintStream;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Records or removes trust in the project of the working directory. */
@Command(
    name = "trust",
    description = {
      "Let agents format in this project.",
      "Formatting runs the project's code, so nothing runs for an agent until you trust the"
          + " project. Trust covers linked work trees, and lapses when a tool's command,"
          + " environment, args, cwd or cwdMarker changes in the project's config."
    })
public final class TrustCommand implements Callable<Integer> {
  private final Invocation invocation;

  @Option(names = "--revoke", description = "Remove the trust.")
  boolean revoke;

  public TrustCommand(Invocation invocation) {
    this.invocation = invocation;
  }

  @Override
  public Integer call() throws IOException {
    Project project = Project.at(invocation.cwd(), invocation.env());
    PrintStream out = invocation.out();
    String root = Visible.line(project.root().toString());
    if (revoke) {
      out.println(root + (project.revokeTrust() ? " is no longer trusted." : " was not trusted."));
      return ExitCode.OK;
    }
    List<String> commands = project.trust();
    out.println("Trusted " + root + (commands.isEmpty() ? "" : " and its commands:"));
    commands.forEach(command -> out.println("  " + Visible.line(command)));
    return ExitCode.OK;
  }
}
