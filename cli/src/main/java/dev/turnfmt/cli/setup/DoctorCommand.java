package dev.turnfmt.cli.setup;

import dev.turnfmt.cli.install.HostChecks;
import dev.turnfmt.cli.runtime.ExitCode;
import dev.turnfmt.cli.runtime.Invocation;
import dev.turnfmt.engine.setup.Check;
import dev.turnfmt.engine.setup.Inspector;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;

/** Looks for whatever would keep an agent's files from being formatted. */
@Command(
    name = "doctor",
    description = {
      "Check the config, the tools, trust and the hosts, and say how to fix each problem.",
      "In a trusted project it tries each tool on a real file, which it does not change.",
      "It exits with 2 if the config is at fault, and with 1 for any other problem."
    })
public final class DoctorCommand implements Callable<Integer> {
  private final Invocation invocation;

  public DoctorCommand(Invocation invocation) {
    this.invocation = invocation;
  }

  @Override
  public Integer call() throws IOException {
    List<Check> checks = new ArrayList<>();
    try (Inspector inspector = invocation.startInspector()) {
      checks.addAll(inspector.doctor());
    }
    checks.addAll(new HostChecks(invocation).run());
    CheckPrinter.print(checks, invocation);
    List<String> atFault =
        checks.stream()
            .filter(check -> check.level() == Check.Level.PROBLEM)
            .map(Check::subject)
            .toList();
    return atFault.isEmpty()
        ? ExitCode.OK
        : atFault.contains("config") ? ExitCode.REFUSED : ExitCode.FAILED;
  }
}
