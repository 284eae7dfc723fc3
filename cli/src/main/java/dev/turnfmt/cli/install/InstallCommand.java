package dev.turnfmt.cli.install;

import dev.turnfmt.cli.install.HostSetup.Level;
import dev.turnfmt.cli.runtime.ExitCode;
import dev.turnfmt.cli.runtime.Invocation;
import dev.turnfmt.platform.Visible;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.Optional;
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
    Level level = target.level();
    Optional<Path> launcher =
        target.shared ? Optional.empty() : Optional.of(invocation.installation().launcher());
    HostRelease release = HostRelease.of(target.host, setup.name(), setup.floors(), invocation);
    HostSetup.Change change = setup.install(level, launcher, release.harmfulEvents());
    invocation
        .out()
        .println(
            Visible.line(
                (change.happened() ? "Installed in " : "Already installed in ") + change.file()));

    PrintStream err = invocation.err();
    release.shortfall(Target.installCommand(target.host, level, launcher)).ifPresent(err::println);
    setup.nextSteps(level).forEach(err::println);
    if (target.shared) {
      err.println(
          "Commit the file. It does nothing for a teammate who has no turnfmt on the PATH.");
      release.teammatesNeeds().forEach(err::println);
      TurnfmtOnPath.absence(invocation).ifPresent(err::println);
    } else if (level == Level.PROJECT) {
      err.println(
          "The file names a path on this machine: keep it out of your commits, or use --shared.");
    }
    return ExitCode.OK;
  }
}
