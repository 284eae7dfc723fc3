package dev.turnfmt.engine.sandbox;

import dev.turnfmt.api.CommandResult;
import dev.turnfmt.api.Source;
import dev.turnfmt.engine.process.Commands;
import dev.turnfmt.engine.store.ScratchCopies;
import dev.turnfmt.engine.store.UserFiles;
import dev.turnfmt.platform.Launch;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** A command that only reads files. It gets a copy of a source whose file holds other content. */
record FileRun(Sandbox sandbox, Commands runner, Launch launch) {
  List<CommandResult> run(List<Source> sources) throws IOException {
    List<Source> elsewhere = new ArrayList<>();
    List<Path> paths = new ArrayList<>();
    for (Source source : sources) {
      if (UserFiles.holds(source)) {
        paths.add(source.path());
      } else {
        elsewhere.add(source);
      }
    }
    List<CommandResult> results = runInParts(paths);
    if (!elsewhere.isEmpty()) {
      try (ScratchCopies copies = new ScratchCopies(sandbox.store(), elsewhere)) {
        runInParts(copies.paths()).forEach(run -> results.add(copies.withRealNames(run)));
      }
    }
    return results;
  }

  private List<CommandResult> runInParts(List<Path> paths) throws IOException {
    List<CommandResult> results = new ArrayList<>();
    for (List<Path> part : Launch.fitting(paths, Function.identity())) {
      results.add(runner.run(launch.with(part), new byte[0]));
    }
    return results;
  }
}
