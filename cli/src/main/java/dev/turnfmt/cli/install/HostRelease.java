package dev.turnfmt.cli.install;

import dev.turnfmt.cli.runtime.Invocation;
import java.lang.module.ModuleDescriptor.Version;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The release of a host that is on the {@code PATH}. One that cannot be told counts as new. */
final class HostRelease {
  /** A whole line, so that a version in some warning is passed over. 0.0.0 is a source build. */
  private static final Pattern VERSION =
      Pattern.compile(
          "(?:codex-cli |v)?(?!0\\.0\\.0)(\\d{1,9}\\.\\d{1,9}\\.\\d{1,10}(?:-\\w[\\w.]{0,60})?)"
              + "(?: \\(Claude Code\\))?");

  private final String name;
  private final List<Floor> floors;
  private final Optional<Version> found;

  private HostRelease(String name, List<Floor> floors, Optional<Version> found) {
    this.name = name;
    this.floors = floors;
    this.found = found;
  }

  /** Asks a host's program for its version. */
  static HostRelease of(String program, String name, List<Floor> floors, Invocation invocation) {
    Optional<Version> found =
        Probe.find(program, invocation).stream()
            .flatMap(probe -> probe.ask("--version").stream())
            .map(line -> VERSION.matcher(line.strip()))
            .filter(Matcher::matches)
            .map(line -> Version.parse(line.group(1)))
            .findFirst();
    return new HostRelease(name, floors, found);
  }

  /** Returns the events that must not be registered. */
  List<String> harmfulEvents() {
    return unmet().flatMap(floor -> floor.harmfulEvent().stream()).toList();
  }

  /** Says what the release's age costs and how to mend it, given the command that installs. */
  Optional<String> shortfall(String install) {
    String consequences = unmet().map(Floor::consequence).collect(Collectors.joining("; "));
    List<String> harmful = harmfulEvents();
    String fix =
        harmful.isEmpty()
            ? "Upgrade it to %s or newer.".formatted(newestFloor())
            : "'%s' therefore leaves out the %s hook. Upgrade to %s or newer, and install again."
                .formatted(install, String.join(" and ", harmful), newestFloor());
    return found
        .filter(version -> !consequences.isEmpty())
        .map(version -> "%s %s is too old: %s. %s".formatted(name, version, consequences, fix));
  }

  /** Says which releases cannot live with a set-up that is meant for other people too. */
  List<String> teammatesNeeds() {
    return floors.stream()
        .filter(floor -> floor.harmfulEvent().filter(e -> !harmfulEvents().contains(e)).isPresent())
        .map(
            floor ->
                "Teammates need %s %s or newer. With an older one, %s."
                    .formatted(name, floor.version(), floor.consequence()))
        .toList();
  }

  private Stream<Floor> unmet() {
    return floors.stream()
        .filter(floor -> found.filter(have -> have.compareTo(floor.version()) < 0).isPresent());
  }

  private Version newestFloor() {
    return floors.stream().map(Floor::version).max(Comparator.naturalOrder()).orElseThrow();
  }
}
