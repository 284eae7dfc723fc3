package dev.turnfmt.engine.inplace;

import dev.turnfmt.api.CommandResult;
import dev.turnfmt.api.Context;
import dev.turnfmt.api.Source;
import dev.turnfmt.engine.process.Commands;
import dev.turnfmt.engine.store.Journal;
import dev.turnfmt.engine.store.Loss;
import dev.turnfmt.engine.store.ScratchCopies;
import dev.turnfmt.engine.store.UserFiles;
import dev.turnfmt.platform.Launch;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Runs a command that rewrites files, under a backup, and finds out which files made it fail. */
public final class InPlaceRun {
  /** Enough to find several culprits by halving, and few enough for a command that always fails. */
  private static final int MAX_RERUNS = 40;

  private final Stage stage;
  private final Commands commands;
  private final Launch launch;
  private int reruns;
  private long rerunDeadline;

  public InPlaceRun(Stage stage, Commands commands, Launch launch) {
    this.stage = stage;
    this.commands = commands;
    this.launch = launch;
  }

  /** Runs the command, on a copy wherever the real file must not be written. */
  public List<Context.Rewrite> run(List<Source> sources) throws IOException {
    List<InPlaceFile> all = sources.stream().map(source -> new InPlaceFile(stage, source)).toList();
    List<InPlaceFile> real = new ArrayList<>();
    List<InPlaceFile> copied = new ArrayList<>();
    all.forEach(file -> (stage.isReal(file.before()) ? real : copied).add(file));
    runOnRealFiles(real);
    runOnCopies(copied);
    return List.copyOf(all);
  }

  private void runOnRealFiles(List<InPlaceFile> files) throws IOException {
    stage.files.write(contents(files));
    for (InPlaceFile file : files) {
      if (!UserFiles.holds(file.before())) {
        stage.files.lose(file.path(), new Loss.EditedMeanwhile());
      } else {
        file.refuseOnFullDisk();
      }
    }
    List<InPlaceFile> ready = files.stream().filter(InPlaceFile::isUntouched).toList();
    if (ready.isEmpty()) {
      return;
    }
    try (Journal backup = stage.files.store().guard(contents(ready))) {
      try {
        runAll(ready, backup);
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
    try (ScratchCopies copies = new ScratchCopies(stage.files.store(), contents(files))) {
      for (int at = 0; at < files.size(); at++) {
        files.get(at).useCopy(copies, at);
      }
      runAll(files, copies.journal());
    }
  }

  private void runAll(List<InPlaceFile> files, Journal backup) throws IOException {
    Optional<CommandResult> timeout = Optional.empty();
    for (List<InPlaceFile> part : Launch.fitting(files, InPlaceFile::path)) {
      CommandResult result = timeout.isPresent() ? timeout.get() : runOnce(part, backup);
      timeout = Optional.of(result).filter(last -> last.ending() == CommandResult.Ending.TIMEOUT);
      rerunDeadline = System.nanoTime() + commands.timeout().toNanos();
      assignBlame(part, result, backup);
    }
  }

  private CommandResult runOnce(List<InPlaceFile> files, Journal backup) throws IOException {
    CommandResult result =
        commands.run(launch.with(paths(files)), new byte[0], backup.commands(), backup::started);
    IOException trouble = null;
    for (InPlaceFile file : files) {
      try {
        file.afterRun(result);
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
  private void assignBlame(List<InPlaceFile> files, CommandResult result, Journal backup)
      throws IOException {
    if (result.succeeded()) {
      return;
    }
    if (files.size() == 1 || result.ending() == CommandResult.Ending.TIMEOUT) {
      files.forEach(file -> file.fail(result));
      return;
    }
    Set<Path> named = new Blame(paths(files), launch.directory()).complainedOf(result);
    files.stream().filter(file -> named.contains(file.path())).forEach(file -> file.fail(result));
    List<InPlaceFile> untouched = files.stream().filter(InPlaceFile::isUntouched).toList();
    List<InPlaceFile> changed = files.stream().filter(file -> !file.isUntouched()).toList();
    int half = untouched.size() < files.size() ? untouched.size() : untouched.size() / 2;
    rerun(untouched.subList(0, half), result, backup);
    rerun(untouched.subList(half, untouched.size()), result, backup);
    if (files.stream().noneMatch(InPlaceFile::hasFailed)) {
      failLikeliest(changed, result);
    }
  }

  private void rerun(List<InPlaceFile> files, CommandResult earlier, Journal backup)
      throws IOException {
    if (files.isEmpty()) {
      return;
    }
    if (reruns++ < MAX_RERUNS
        && System.nanoTime() - rerunDeadline < 0
        && !commands.cancellation().isRequested()) {
      assignBlame(files, runOnce(files, backup), backup);
    } else {
      failLikeliest(files, earlier);
    }
  }

  private void failLikeliest(List<InPlaceFile> files, CommandResult result) {
    Set<Path> named = new Blame(paths(files), launch.directory()).mentioned(result);
    files.stream()
        .filter(file -> named.isEmpty() || named.contains(file.path()))
        .forEach(file -> file.fail(result));
  }

  private static List<Path> paths(List<InPlaceFile> files) {
    return files.stream().map(InPlaceFile::path).toList();
  }

  private static List<Source> contents(List<InPlaceFile> files) {
    return files.stream().map(InPlaceFile::before).toList();
  }
}
