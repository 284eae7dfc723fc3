package com.example.agent;

import dev.turnfmt.engine.Engine;
import dev.turnfmt.engine.Session;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;

/** Gives the agent one task in a new temporary project, and prints the conversation. */
public final class Main {
  private static final String CONFIG =
      """
      {"chains": {".java": ["java-imports", "google-java-format"]}, "finishClean": true}
      """;

  private Main() {}

  public static void main(String[] args) throws IOException {
    Path project = Files.createTempDirectory("agent");
    Consumer<String> person = text -> System.out.println("to the person: " + text);

    // One engine serves the process, and finds its plugins on the class path.
    try (Engine engine = Engine.builder().build();
        Session session =
            engine
                .session(project, System.getenv())
                .config(CONFIG)
                .configFiles(false)
                .trusted(true) // We made this project. For any other, ask the person.
                .host("example")
                .open()) {
      session.issues().forEach(issue -> person.accept(issue.toString()));
      Agent agent = new Agent(new ScriptedModel(), session, project, person);
      person.accept(agent.work("Write a greeter."));
      person.accept("The work is in " + project);
    }
  }
}
