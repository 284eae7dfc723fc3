package com.example.agent;

import dev.langchain4j.agent.tool.Tool;
import dev.turnfmt.engine.Session;
import dev.turnfmt.engine.ToolUse;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.UUID;

/** The model's tools. They are no sandbox. */
record FileTools(Path project, Session session, Reports reports) {
  private interface Change {
    void make() throws IOException;
  }

  @Tool("Creates or overwrites a file.")
  String write(String path, String content) {
    Path file = project.resolve(path);
    return run(
        ToolUse.write(newId(), file),
        () -> {
          Files.createDirectories(file.getParent());
          Files.writeString(file, content);
        });
  }

  @Tool("Replaces a text wherever it occurs in a file.")
  String edit(String path, String oldText, String newText) {
    Path file = project.resolve(path);
    return run(
        ToolUse.edit(newId(), file),
        () -> {
          String content = Files.readString(file);
          if (!content.contains(oldText)) {
            throw new IOException(path + " does not contain that text");
          }
          Files.writeString(file, content.replace(oldText, newText));
        });
  }

  /** Before a change turnfmt remembers the file's content, and after it queues the file. */
  private String run(ToolUse use, Change change) {
    session.toolCall(use).ifPresent(reports::accept);
    String output = "ok";
    boolean failed = false;
    try {
      change.make();
    } catch (IOException e) {
      output = e.toString();
      failed = true;
    }
    session.toolResult(use, output, failed).ifPresent(reports::accept);
    return output;
  }

  private static String newId() {
    return UUID.randomUUID().toString();
  }
}
