package dev.turnfmt.engine;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.turnfmt.api.Command;
import dev.turnfmt.api.Context;
import dev.turnfmt.api.TextFormatter;
import dev.turnfmt.api.ToolException;
import dev.turnfmt.testing.Scratch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The tools never finish warming, which real ones will not do on demand. */
class EngineCloseIT extends EngineCase {
  private static final int TOOLS = 5;

  private final List<String> events = new CopyOnWriteArrayList<>();

  private final class Warming implements TextFormatter, AutoCloseable {
    private final String id;
    private final boolean asWorker;

    Warming(String id, boolean asWorker) {
      this.id = id;
      this.asWorker = asWorker;
    }

    @Override
    public String id() {
      return id;
    }

    @Override
    public void warmUp(List<Path> samples, Context context) throws ToolException {
      if (asWorker) {
        context.ask(Command.of("stuck", id), List.of("warm"));
      } else {
        context.run(Command.of("stuck", id));
      }
    }

    @Override
    public String format(String text, Path file, Context context) {
      return text;
    }

    @Override
    public void close() throws IOException {
      events.add(id + (pids().stream().anyMatch(Scratch::isRunning) ? " too early" : ""));
      if (id.equals("tool2")) {
        throw new IOException("this must not cost the others");
      }
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void closingEndsWhatIsStillWarmingAndThenClosesEachToolOnce(boolean asWorker) {
    project.script("stuck", "echo $$ >> '" + project.path("../pids") + "'; exec sleep 600");
    List<String> ids = IntStream.range(0, TOOLS).mapToObj(at -> "tool" + at).toList();
    ids.forEach(id -> builder.add(new Warming(id, asWorker)));
    String chain = ids.stream().collect(joining("', '", "'.txt': ['", "']"));
    config(chain, "", "'commandTimeoutMs': 600000");
    open();
    Scratch.await(() -> Files.exists(project.path("../pids")) && pids().size() == TOOLS);

    engine().close();
    engine().close();

    assertThat(pids()).hasSize(TOOLS).allMatch(pid -> ProcessHandle.of(pid).isEmpty());
    assertThat(events).containsExactlyInAnyOrderElementsOf(ids);
  }

  private List<Long> pids() {
    return project.read("../pids").lines().map(Long::valueOf).toList();
  }
}
