package dev.turnfmt.cli.install;

import dev.turnfmt.cli.install.HostSetup.Entry;
import dev.turnfmt.cli.install.HostSetup.Level;
import dev.turnfmt.cli.runtime.ExitCode;
import dev.turnfmt.cli.runtime.Invocation;
import dev.turnfmt.cli.runtime.Refusal;
import dev.turnfmt.engine.setup.Check;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** What {@code doctor} says of the coding agents. */
public final class HostChecks {
  private final Invocation invocation;

  public HostChecks(Invocation invocation) {
    this.invocation = invocation;
  }

  /** Checks each host that has turnfmt, and names the others. */
  public List<Check> run() {
    List<Check> checks = new ArrayList<>();
    List<String> absent = new ArrayList<>();
    Target.HOSTS.forEach(
        (host, setup) -> {
          List<Check> found = check(host, setup.apply(invocation));
          checks.addAll(found);
          if (found.isEmpty()) {
            absent.add(host);
          }
        });
    String names = String.join(", ", absent);
    if (checks.isEmpty()) {
      checks.add(
          Check.warning(
              "hosts", "no agent runs turnfmt. Run 'turnfmt install HOST' with one of: " + names));
    } else if (!absent.isEmpty()) {
      checks.add(Check.ok("hosts", "not installed in " + names));
    }
    return checks;
  }

  private List<Check> check(String host, HostSetup setup) {
    List<Check> checks = new ArrayList<>();
    try {
      Set<Path> seen = new HashSet<>();
      for (Level level : Level.values()) {
        setup
            .entry(level)
            .filter(entry -> seen.add(entry.file()))
            .ifPresent(entry -> checks.add(judge(host, level, entry)));
      }
      if (!checks.isEmpty()) {
        setup.warnings().stream().distinct().forEach(text -> checks.add(Check.warning(host, text)));
      }
    } catch (IOException | Refusal e) {
      checks.add(Check.warning(host, ExitCode.describe(e)));
    }
    return checks;
  }

  private Check judge(String host, Level level, Entry entry) {
    String fix = "Run 'turnfmt install " + host + (level == Level.PROJECT ? " --project'" : "'");
    if (!Files.isExecutable(entry.launcher())) {
      return Check.problem(
          host, "%s runs %s, which is gone. %s.".formatted(entry.file(), entry.launcher(), fix));
    }
    if (!entry.launcher().equals(invocation.installation().launcher())) {
      return Check.warning(
          host,
          "%s runs another turnfmt, %s. %s to use this one."
              .formatted(entry.file(), entry.launcher(), fix));
    }
    return entry.complete()
        ? Check.ok(host, "installed in " + entry.file())
        : Check.problem(host, "%s lacks hooks or is out of date. %s.".formatted(entry.file(), fix));
  }
}
