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
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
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
      Map<Level, Entry> entries = new EnumMap<>(Level.class);
      Set<Path> seen = new HashSet<>();
      for (Level level : Level.values()) {
        setup
            .entry(level)
            .filter(entry -> seen.add(entry.file()))
            .ifPresent(entry -> entries.put(level, entry));
      }
      if (entries.isEmpty()) {
        return checks;
      }
      HostRelease release = HostRelease.of(host, setup.name(), setup.floors(), invocation);
      List<String> warnings = new ArrayList<>();
      entries.forEach(
          (level, entry) -> {
            String install = Target.installCommand(host, level, entry.launcher());
            checks.add(
                harm(host, entry, release, install)
                    .or(() -> launcherFault(host, entry, entries.size() == 1, install))
                    .orElseGet(() -> completeness(host, entry, release, install)));
            release.shortfall(install).ifPresent(warnings::add);
          });
      warnings.stream().distinct().forEach(text -> checks.add(Check.warning(host, text)));
      setup.warnings().stream().distinct().forEach(text -> checks.add(Check.warning(host, text)));
    } catch (IOException | Refusal e) {
      checks.add(Check.warning(host, ExitCode.describe(e)));
    }
    return checks;
  }

  private static Optional<Check> harm(
      String host, Entry entry, HostRelease release, String install) {
    // Taking a shared hook out would take it from the teammates, whose doctor would want it back.
    String fix =
        entry.launcher().isEmpty() ? "" : ", or run '" + install + "' to take the hook out";
    return release.harmfulEvents().stream()
        .filter(entry.events()::contains)
        .findFirst()
        .map(
            event ->
                Check.problem(
                    host,
                    "the %s hook in %s harms your release of %s. Upgrade that%s."
                        .formatted(event, entry.file(), host, fix)));
  }

  private Optional<Check> launcherFault(String host, Entry entry, boolean alone, String install) {
    if (entry.launcher().isEmpty()) {
      return pathFault(host, entry.file(), alone);
    }
    Path launcher = entry.launcher().get();
    if (!Files.isExecutable(launcher)) {
      return Optional.of(
          Check.problem(
              host,
              "%s runs %s, which is gone. Run '%s'.".formatted(entry.file(), launcher, install)));
    }
    return launcher.equals(invocation.installation().launcher())
        ? Optional.empty()
        : Optional.of(
            Check.warning(
                host,
                "%s runs another turnfmt, %s. Run '%s' to use this one."
                    .formatted(entry.file(), launcher, install)));
  }

  /** A shared entry that does nothing is no problem beside an entry of the person's own. */
  private Optional<Check> pathFault(String host, Path file, boolean alone) {
    return TurnfmtOnPath.absence(invocation)
        .map(text -> new Check(alone ? Check.Level.PROBLEM : Check.Level.WARNING, host, text))
        .or(() -> TurnfmtOnPath.difference(invocation).map(text -> Check.warning(host, text)))
        .map(check -> new Check(check.level(), host, file + " is shared, and " + check.text()));
  }

  private static Check completeness(String host, Entry entry, HostRelease release, String install) {
    if (entry.outdated() || !release.harmfulEvents().containsAll(entry.missingEvents())) {
      return Check.problem(
          host, "%s lacks hooks or is out of date. Run '%s'.".formatted(entry.file(), install));
    }
    return Check.ok(
        host, "installed in " + entry.file() + (entry.launcher().isEmpty() ? " (shared)" : ""));
  }
}
