package dev.turnfmt.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.turnfmt.testing.Scratch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.locks.LockSupport;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import tools.jackson.databind.JsonNode;

/**
 * Kills turnfmt at a random moment of each flush, and checks every file after recovery. {@code
 * docs/safety.md} has the command for the long run.
 */
class FaultInjectionIT {
  private static final int FLUSHES = Integer.getInteger("kills", 10);
  private static final int FILES_PER_KIND = 12;
  private static final Pattern NAMED_COPY =
      Pattern.compile("while (\\S+) was being formatted.* earlier content is in (\\S+)");

  @RegisterExtension final Scratch scratch = new Scratch();
  private final Random random = new Random(2026);
  private final Map<String, Integer> endings = new TreeMap<>();

  @Test
  void noEditIsLost() throws Exception {
    scratch.script(
        "slowly",
        "for f; do s=$(sed 's/ *$//' \"$f\"); : >\"$f\"; printf '%s\\n' \"$s\" >>\"$f\"; done");
    scratch.write(".editorconfig", "root = true\n[*]\ntrim_trailing_whitespace = true\n");
    scratch.config(
        "'formatters': {'slowly': {'command': ['slowly']}}, 'chains': {'.engine': ['editorconfig'],"
            + " '.command': ['slowly']}");
    Map<String, String> written = Map.of();
    for (int round = 0; round <= FLUSHES; round++) {
      try (ServeClient server = new ServeClient(scratch)) {
        String session = server.open();
        check(written, server.flush(session).path("notices"));
        // A whole flush first, to learn how long one takes, so that the kill lands inside the next.
        String kind = round % 2 == 0 ? ".engine" : ".command";
        write(server, session, kind);
        server.flush(session);
        write(server, session, kind);
        long start = System.nanoTime();
        server.flush(session);
        long duration = System.nanoTime() - start;
        if (round < FLUSHES) {
          written = write(server, session, kind);
          server.send("flush", Map.of("session", session));
          LockSupport.parkNanos(random.nextLong(duration));
          kill(server.process());
        }
      }
    }
    System.out.println("Files after " + FLUSHES + " kills: " + endings);
    assertThat(scratch.home.resolve(".local/state/turnfmt/backups").toFile().listFiles())
        .allMatch(backup -> backup.length() < 1 << 16);
  }

  private Map<String, String> write(ServeClient server, String session, String kind)
      throws IOException {
    Map<String, String> written = new HashMap<>();
    for (int index = 0; index < FILES_PER_KIND; index++) {
      written.put(
          index + kind,
          ("line " + random.nextInt() + " ".repeat(40) + "\n").repeat(1 + random.nextInt(8000)));
      server.write(session, index + kind, written.get(index + kind));
    }
    return written;
  }

  /** Stops the whole tree as a power switch would, except that the page cache survives. */
  private static void kill(Process server) {
    List<ProcessHandle> descendants = server.descendants().toList();
    server.destroyForcibly();
    descendants.forEach(ProcessHandle::destroyForcibly);
    server.onExit().join();
  }

  private void check(Map<String, String> written, JsonNode notices) throws IOException {
    Map<Path, Path> copies = new HashMap<>();
    String told = notices.valueStream().map(JsonNode::asString).collect(joining("\n"));
    NAMED_COPY
        .matcher(told)
        .results()
        .forEach(found -> copies.put(Path.of(found.group(1)), Path.of(found.group(2))));
    for (Map.Entry<String, String> file : written.entrySet()) {
      String found = scratch.read(file.getKey());
      Path path = scratch.path(file.getKey());
      String ending;
      if (found.equals(file.getValue())) {
        ending =
            told.contains(path + " was being formatted, and has restored")
                ? "restored"
                : "as written";
      } else if (found.equals(file.getValue().replaceAll(" +\n", "\n"))) {
        ending = "formatted";
      } else {
        assertThat(file.getKey())
            .as("the engine's own writes are always mended")
            .endsWith(".command");
        assertThat(Files.readString(copies.get(path))).isEqualTo(file.getValue());
        ending = "partly written by the command, with the copy named";
      }
      endings.merge(ending, 1, Integer::sum);
    }
  }
}
