package dev.turnfmt.cli.install;

import dev.turnfmt.cli.runtime.ExitCode;
import dev.turnfmt.cli.runtime.Invocation;
import dev.turnfmt.platform.Visible;
import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** Takes turnfmt out of a coding agent. */
@Command(name = "uninstall", description = "Undo 'install'.")
public final class UninstallCommand implements Callable<Integer> {
  private final Invocation invocation;

  @Mixin final Target target = new Target();

  public UninstallCommand(Invocation invocation) {
    this.invocation = invocation;
  }

  @Override
  public Integer call() throws IOException {
    HostSetup.Change change = target.setup(invocation).uninstall(target.level());
    invocation
        .out()
        .println(
            Visible.line(
                (change.happened() ? "Uninstalled from " : "Not installed in ") + change.file()));
    return ExitCode.OK;
  }
}
