package com.example.host;

import dev.turnfmt.engine.Engine;
import dev.turnfmt.engine.Report;
import dev.turnfmt.engine.Session;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Plays the end of one agent turn: {@code Host PLUGIN_FOLDER PROJECT WRITTEN_FILE...}. */
public final class Host {
  private Host() {}

  /** Prints what the model would be told on stdout, and notices for the person on stderr. */
  public static void main(String[] args) {
    if (args.length < 3) {
      System.err.println("usage: Host PLUGIN_FOLDER PROJECT WRITTEN_FILE...");
      System.exit(2);
    }
    Path plugins = Path.of(args[0]);
    Path project = Path.of(args[1]);
    List<Path> written = Stream.of(args).skip(2).map(Path::of).toList();

    // start
    try (Engine engine = Engine.builder().pluginFolder(plugins).build();
        Session session = engine.session(project, System.getenv()).trusted(true).open()) {
      session.touch(written); // as the agent writes files
      Report report = session.flush(); // when its turn ends
      report.message().ifPresent(System.out::println); // for the model
      report.notices().forEach(System.err::println); // for the person
    }
    // end
  }
}
