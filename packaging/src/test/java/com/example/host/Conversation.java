package com.example.host;

import dev.turnfmt.engine.Engine;
import dev.turnfmt.engine.Report;
import dev.turnfmt.engine.Session;
import dev.turnfmt.engine.ToolUse;
import java.nio.file.Path;
import java.util.List;

/** What each test host asks of the engine. It needs every library that the engine has inside. */
public final class Conversation {
  private Conversation() {}

  /** Plays a turn in the working directory, and prints all that the engine says. */
  public static void play() {
    try (Engine engine = Engine.builder().pluginFolder(Path.of("../plugins")).build()) {
      Session first = session(engine).open();
      first.issues().forEach(issue -> System.out.println("issue " + issue.key()));
      for (String file : List.of("a.txt", "A.java", "a.sh")) {
        first.toolResult(ToolUse.write(file, Path.of(file)), "", false);
      }
      try (Session resumed = session(engine).resume(first.suspend()).open()) {
        Report report = resumed.settle();
        report.changed().forEach(file -> System.out.println("changed " + file));
        report.diagnostics().forEach(found -> System.out.println("finding " + found.message()));
        report.failures().forEach(failure -> System.out.println("failure " + failure));
        report.notices().forEach(notice -> System.out.println("notice " + notice));
      }
    }
  }

  private static Session.Builder session(Engine engine) {
    return engine
        .session(Path.of(""), System.getenv())
        .trusted(true)
        .warmUp(false)
        .onDiff((file, diff) -> System.out.print(diff));
  }
}
