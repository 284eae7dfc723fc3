package dev.turnfmt.cli.release;

import dev.turnfmt.engine.Engine;
import dev.turnfmt.engine.Session;
import dev.turnfmt.engine.ToolUse;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Fills every section of a session's state and suspends it, for {@code record-release}. */
final class RecordSession {
  private static final String MESSY = "a   =   1\n";

  public static void main(String[] args) throws IOException {
    try (Engine engine = Engine.builder().build()) {
      Session session = engine.session(Path.of(""), System.getenv()).trusted(true).open();

      write(session, "held.py", "unused\nkept\n");
      write(session, "linted.txt", "bad one\n");
      write(session, "notes.md", "text\n");
      session.flush();

      write(session, "parked.txt", "committed\n" + MESSY);
      Files.writeString(Path.of("parked.txt"), "committed\n");
      session.toolResult(shell("stash", "git stash"), "", false);

      Files.writeString(Path.of("legacy.txt"), "old  line é\n");
      write(session, "legacy.txt", "old  line é\n" + MESSY);
      write(session, "new.txt", MESSY);
      Files.writeString(Path.of("unseen.txt"), MESSY);
      session.touch(List.of(Path.of("unseen.txt"), Path.of("größe.txt")));

      // A config issue that arises in mid-session waits for the next report.
      String config = Files.readString(Path.of("turnfmt.json"));
      Files.writeString(Path.of("turnfmt.json"), config.replaceFirst("\\{", "{\"exlude\": [],"));
      session.toolCall(shell("look", "ls"));
      Files.writeString(Path.of("turnfmt.json"), config);

      Files.writeString(Path.of("spared.txt"), MESSY);
      Files.writeString(Path.of("rewritten.txt"), MESSY);
      session.toolCall(shell("running", "generate"));
      Files.write(Path.of(args[0]), session.suspend());
    }
  }

  private static void write(Session session, String path, String text) throws IOException {
    ToolUse use = ToolUse.of(path, "write", Map.of("path", path));
    session.toolCall(use);
    Files.writeString(Path.of(path), text);
    session.toolResult(use, "", false);
  }

  private static ToolUse shell(String id, String command) {
    return ToolUse.of(id, "bash", Map.of("command", command));
  }
}
