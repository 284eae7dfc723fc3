package dev.turnfmt.cli.install;

import dev.turnfmt.cli.runtime.ExitCode;
import dev.turnfmt.cli.runtime.Invocation;
import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** Puts turnfmt into a coding agent. */
@Command(name = "install", description = "Make a coding agent run turnfmt.")
public final class InstallCommand implements Callable<Integer> {
  private final Invocation invocation;

  @Mixin final Target target = new Target();

  public InstallCommand(Invocation invocation) {
    this.invocation = invocation;
  }

  @Override
  public Integer call() throws IOException {
    HostSetup setup = target.setup(invocation);
    HostSetup.Change change = setup.install(target.level());
    invocation
        .out()
        .println((change.happened() ? "Installed in " : "Already installed in ") + change.file());
    setup.nextSteps(target.level()).forEach(invocation.err()::println);
    return ExitCode.OK;
  }
}
