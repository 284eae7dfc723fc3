package dev.turnfmt.engine.run;

import static java.util.Objects.requireNonNull;

import dev.turnfmt.api.CommandResult;
import dev.turnfmt.api.Context;
import dev.turnfmt.api.Source;
import dev.turnfmt.engine.report.Skip;
import dev.turnfmt.engine.store.Journal;
import dev.turnfmt.engine.store.ScratchCopies;
import dev.turnfmt.engine.store.UserFiles;
import dev.turnfmt.engine.tools.NamedTool;
import dev.turnfmt.platform.Launch;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Runs a command that rewrites files, under a backup, and finds out which files made it fail. */
final class InPlaceRun {
  /** Enough to find several culprits by halving, and few enough for a command that always fails. */
  private static final int MAX_RERUNS = 40;

  private final Workplace workplace;
  private final NamedTool tool;
  private final Launch launch;
  private int reruns;
  private long rerunDeadline;

  InPlaceRun(Workplace workplace, NamedTool tool, Launch launch) {
    this.workplace = workplace;
    this.tool = tool;
    this.launch = launch;
  }

  List<Context.Rewrite> run(List<Source> sources, Map<Path, Document> documents)
      throws IOException {
    List<InPlaceFile> all = new ArrayList<>();
    List<InPlaceFile> copied = new ArrayList<>();
    Map<Document, InPlaceFile> real = new LinkedHashMap<>();
    for (Source source : sources) {
      Document document = requireNonNull(documents.get(source.path()));
      InPlaceFile file = new InPlaceFile(workplace, document, source);
      all.add(file);
      // Content of the tool's own making is nothing that the user's file should ever hold.
      if (document.preview || !UserFiles.same(source, document.current)) {
        copied.add(file);
      } else {
        real.put(document, file);
      }
    }
    runOnRealFiles(real);
    runOnCopies(copied);
    return List.copyOf(all);
  }

  private void runOnRealFiles(Map<Document, InPlaceFile> files) throws IOException {
    Document.save(List.copyOf(files.keySet()), workplace);
    List<InPlaceFile> ready = new ArrayList<>();
    for (Map.Entry<Document, InPlaceFile> each : files.entrySet()) {
      Document document = each.getKey();
      if (document.withdrawn == null && !UserFiles.holds(document.onDisk)) {
        document.withdrawn = Skip.EDITED_MEANWHILE;
      }
      if (document.withdrawn == null && UserFiles.same(document.onDisk, each.getValue().before())) {
        ready.add(each.getValue());
      }
    }
    if (ready.isEmpty()) {
      return;
    }
    try (Journal backup = workplace.store.guard(ready.stream().map(InPlaceFile::before).toList())) {
      try {
        runAll(ready);
      } catch (IOException e) {
        backup.keepUnlessIntact();
        throw e;
      }
    }
  }

  private void runOnCopies(List<InPlaceFile> files) throws IOException {
    if (files.isEmpty()) {
      return;
    }
    try (ScratchCopies copies =
        workplace.store.copyBeside(files.stream().map(InPlaceFile::before).toList())) {
      for (int at = 0; at < files.size(); at++) {
        files.get(at).useCopy(copies, at);
      }
      runAll(files);
    }
  }

  private void runAll(List<InPlaceFile> files) throws IOException {
    Optional<CommandResult> timeout = Optional.empty();
    for (List<InPlaceFile> part : Launch.fitting(files, InPlaceFile::path)) {
      CommandResult result = timeout.isPresent() ? timeout.get() : runOnce(part);
      timeout = Optional.of(result).filter(last -> last.ending() == CommandResult.Ending.TIMEOUT);
      rerunDeadline = System.nanoTime() + workplace.config.commandTimeout().toNanos();
      assignBlame(part, result);
    }
  }

  private CommandResult runOnce(List<InPlaceFile> files) throws IOException {
    CommandResult result =
        workplace
            .services
            .commands()
            .run(
                launch.with(files.stream().map(InPlaceFile::path).toList()),
                new byte[0],
                workplace.limits(0));
    IOException trouble = null;
    for (InPlaceFile file : files) {
      try {
        file.afterRun(result, tool.removesCode());
      } catch (IOException e) {
        trouble = e;
      }
    }
    if (trouble != null) {
      throw trouble;
    }
    return result;
  }

  /**
   * Fails the files that made a run fail, and reruns the others in case the tool gave up on them.
   * Where the output names none, halving finds them.
   */
  private void assignBlame(List<InPlaceFile> files, CommandResult result) throws IOException {
    if (result.succeeded()) {
      return;
    }
    if (files.size() == 1 || result.ending() == CommandResult.Ending.TIMEOUT) {
      files.forEach(file -> file.fail(result));
      return;
    }
    Set<Path> named = blame(files).complainedOf(result);
    files.stream().filter(file -> named.contains(file.path())).forEach(file -> file.fail(result));
    List<InPlaceFile> untouched = files.stream().filter(InPlaceFile::isUntouched).toList();
    List<InPlaceFile> changed = files.stream().filter(file -> !file.isUntouched()).toList();
    int half = untouched.size() < files.size() ? untouched.size() : untouched.size() / 2;
    rerun(untouched.subList(0, half), result);
    rerun(untouched.subList(half, untouched.size()), result);
    if (files.stream().noneMatch(InPlaceFile::hasFailed)) {
      failLikeliest(changed, result);
    }
  }

  private void rerun(List<InPlaceFile> files, CommandResult earlier) throws IOException {
    if (files.isEmpty()) {
      return;
    }
    if (reruns++ < MAX_RERUNS
        && System.nanoTime() - rerunDeadline < 0
        && !workplace.cancellation.isRequested()) {
      assignBlame(files, runOnce(files));
    } else {
      failLikeliest(files, earlier);
    }
  }

  private void failLikeliest(List<InPlaceFile> files, CommandResult result) {
    Set<Path> named = blame(files).mentioned(result);
    files.stream()
        .filter(file -> named.isEmpty() || named.contains(file.path()))
        .forEach(file -> file.fail(result));
  }

  private Blame blame(List<InPlaceFile> files) {
    return new Blame(files.stream().map(InPlaceFile::path).toList(), launch.directory());
  }
}
