package dev.turnfmt.testkit;

import dev.turnfmt.api.Context;
import dev.turnfmt.api.Diagnostic;
import dev.turnfmt.api.Source;
import dev.turnfmt.api.Tool;
import dev.turnfmt.api.ToolException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Watches the calls to a formatter or a linter, and what each does with its context. */
final class ToolSpy {
  private static final Set<String> WORK = Set.of("format", "lint", "check");
  private static final Set<String> STARTS_PROCESS =
      Set.of("run", "runOnFiles", "runInPlace", "ask", "version");

  private final Tool tool;
  private final Observations seen;

  private ToolSpy(Tool tool, Observations seen) {
    this.tool = tool;
    this.seen = seen;
  }

  static Tool on(Tool tool, Observations seen) {
    return Proxies.of(Tool.class, tool, new ToolSpy(tool, seen)::called);
  }

  private @Nullable Object called(Proxies.Call call) throws Throwable {
    Optional<Rush> rush = seen.rush;
    if (rush.isPresent() && WORK.contains(call.name())) {
      rush.get().repeat(call, seen); // Unwatched, so that the time is spent in the tool.
    }
    AtomicBoolean over = new AtomicBoolean();
    Proxies.Call watched =
        call.mapping(each -> each instanceof Context real ? watch(real, call.name(), over) : each);
    try {
      return WORK.contains(call.name()) ? work(watched) : seen.notingCrash(watched);
    } finally {
      over.set(true);
    }
  }

  private @Nullable Object work(Proxies.Call call) throws Throwable {
    List<Path> files = filesOf(call);
    if (seen.wantsPreparation.getAndSet(false)) {
      prepare(files, (Context) call.arguments().get(call.arguments().size() - 1));
    }
    Object result = seen.notingCrash(call);
    if (result instanceof List<?> outcomes && call.name().equals("format")) {
      checkCount(outcomes, files);
    } else if (result instanceof List<?> findings && call.name().equals("lint")) {
      checkPaths(findings, files);
    }
    return result;
  }

  private void prepare(List<Path> files, Context context) {
    try {
      tool.warmUp(files, context);
      context.version(files.get(0));
    } catch (ToolException | RuntimeException ignored) {
      // As in the engine, the work itself will meet a fault that matters.
    }
  }

  private void checkCount(List<?> outcomes, List<Path> files) {
    if (outcomes.size() != files.size()) {
      seen.breaches.add(
          "returned %d outcomes for %d sources. Return one for each source, in order, with"
                  .formatted(outcomes.size(), files.size())
              + " Outcome.unchanged() where there is nothing to do.");
    }
  }

  private void checkPaths(List<?> findings, List<Path> files) {
    for (Object each : findings) {
      if (each instanceof Diagnostic finding && !files.contains(finding.path())) {
        seen.breaches.add(
            "returned a finding for "
                + finding.path()
                + ", which is not the path of one of its sources, so the engine drops it. Give each"
                + " finding the Source.path() of its source.");
        return;
      }
    }
  }

  private Context watch(Context real, String receiver, AtomicBoolean over) {
    return Proxies.of(
        Context.class,
        real,
        use -> {
          if (over.get()) {
            seen.breaches.add(
                "kept the Context of a call to "
                    + receiver
                    + " and used it later, so it is not safe under threads or across projects. Use"
                    + " the one that each call receives.");
          } else if (receiver.equals("availability") && STARTS_PROCESS.contains(use.name())) {
            String breach = "starts a process in availability, through Context." + use.name();
            seen.breaches.add(breach + ". " + Fixes.PROCESS_IN_AVAILABILITY);
          }
          Object result = use.mapping(this::watchTask).proceed();
          if (use.name().equals("cacheFolder") && result instanceof Path folder) {
            seen.cacheFolders.add(folder);
          }
          return result;
        });
  }

  private Object watchTask(Object argument) {
    return argument instanceof Context.SourceTask<?> task
        ? Proxies.of(Context.SourceTask.class, task, seen::notingCrash)
        : argument;
  }

  private static List<Path> filesOf(Proxies.Call call) {
    return call.arguments().stream()
        .flatMap(each -> each instanceof List<?> list ? list.stream() : Stream.of(each))
        .map(each -> each instanceof Source source ? source.path() : each)
        .filter(Path.class::isInstance)
        .map(Path.class::cast)
        .toList();
  }
}
