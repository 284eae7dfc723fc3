package dev.turnfmt.engine.sandbox;

import dev.turnfmt.api.Availability;
import dev.turnfmt.api.Context;
import dev.turnfmt.api.ToolException;
import dev.turnfmt.commands.Versions;
import dev.turnfmt.engine.base.PluginCode;
import dev.turnfmt.engine.report.Notice;
import dev.turnfmt.engine.services.KnownVersions;
import dev.turnfmt.engine.tools.NamedTool;
import dev.turnfmt.engine.track.Stamp;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Finds out, once per flush and installation, whether what a tool found really is that tool in a
 * version that it supports. Its methods call plugin code, so they run under a lease.
 */
public final class Probes {
  private record Copy(String tool, String program, Optional<Path> root) {}

  /**
   * What an installation said.
   *
   * @param objection why it counts as not installed
   */
  private record Verdict(Optional<String> version, Optional<String> objection) {}

  private final Sandbox sandbox;
  private final KnownVersions known;
  private final Map<Copy, Verdict> verdicts = new ConcurrentHashMap<>();
  private final Set<Copy> asked = ConcurrentHashMap.newKeySet();

  Probes(Sandbox sandbox, KnownVersions known) {
    this.sandbox = sandbox;
    this.known = known;
  }

  /**
   * Returns the tool's own answer, unless its version overrules it. A whole-project check is asked
   * for that only when it runs, or it would slow a turn.
   */
  public Availability availability(NamedTool tool, Path file, Context context) {
    Availability found = tool.availability(file, context);
    return found.isAvailable() && tool.tool().oldestVersion().isPresent() && !tool.checksProject()
        ? verdict(tool, copy(tool, found), file, context)
            .objection()
            .map(Availability::missing)
            .orElse(found)
        : found;
  }

  /**
   * Says why a tool that has failed is not installed after all, if that is so: a version from an
   * earlier flush may be that of a toolchain that the project has since left.
   */
  Optional<String> objectionAfterFailure(NamedTool tool, Path file, Context context) {
    Copy copy = copy(tool, tool.availability(file, context));
    if (!asked.contains(copy)) {
      known.forget(identity(tool, copy));
      verdicts.remove(copy);
    }
    return verdict(tool, copy, file, context).objection();
  }

  Optional<String> version(NamedTool tool, Path file, Context context) throws ToolException {
    Verdict verdict = verdict(tool, copy(tool, tool.availability(file, context)), file, context);
    if (verdict.objection().isPresent()) {
      throw ToolException.missing(verdict.objection().get());
    }
    return verdict.version();
  }

  /** Two threads may both ask, which is better than one of them waiting outside its lease. */
  private Verdict verdict(NamedTool tool, Copy copy, Path file, Context context) {
    Verdict verdict = verdicts.get(copy);
    if (verdict == null) {
      verdict = ask(tool, copy, file, context);
      verdicts.put(copy, verdict);
      // The person hears of it even if a fallback moves on, as the tool looks installed.
      verdict
          .objection()
          .ifPresent(text -> sandbox.notices.once(Notice.unavailable(tool.name(), text)));
    }
    return verdict;
  }

  private Verdict ask(NamedTool tool, Copy copy, Path file, Context context) {
    Object identity = identity(tool, copy);
    Optional<String> version = known.of(identity);
    if (version.isPresent()) {
      return new Verdict(version, Optional.empty());
    }
    asked.add(copy);
    try {
      version = PluginCode.call(tool.tool(), () -> tool.tool().version(file, context));
    } catch (ToolException e) {
      // One that is slow, or may not be asked yet, gets the benefit of the doubt.
      Optional<String> objection = Optional.of(e.outcome().problem());
      return new Verdict(Optional.empty(), objection.filter(any -> e.outcome().isMissing()));
    }
    Optional<String> objection = version.flatMap(found -> tooOld(tool, copy, found));
    if (version.isPresent() && objection.isEmpty()) {
      known.put(identity, version.get());
    }
    return new Verdict(version, objection);
  }

  private static Optional<String> tooOld(NamedTool tool, Copy copy, String version) {
    return tool.tool()
        .oldestVersion()
        .filter(oldest -> Versions.isBefore(version, oldest))
        .map(
            oldest ->
                (copy.program() + " is version " + version).strip()
                    + ", and the oldest supported one is "
                    + oldest
                    + "; upgrade it, or give its entry a \"command\"");
  }

  private static Copy copy(NamedTool tool, Availability found) {
    return new Copy(tool.name(), found.detail(), found.root());
  }

  /** Returns all that a version depends on, as far as that can be seen. */
  private Object identity(NamedTool tool, Copy copy) {
    return List.of(
        copy,
        tool.entry().environment(),
        Stamp.ofAny(copy.program()),
        sandbox.environment,
        sandbox.trusted);
  }
}
