package dev.turnfmt.cli.hook;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.turnfmt.cli.runtime.ExitCode;
import dev.turnfmt.cli.runtime.Refusal;
import dev.turnfmt.engine.Engine;
import dev.turnfmt.engine.setup.Project;
import dev.turnfmt.platform.FileTree;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import tools.jackson.core.JacksonException;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.MissingNode;

/**
 * Answers hosts' hooks with one engine, in the daemon or in the hook's own process. It never
 * throws.
 */
public final class Hooks {
  public static final int MAX_PAYLOAD_BYTES = 64 << 20;

  /**
   * One hook call, with the caller's own surroundings.
   *
   * @param payload absent if it is over the limit
   */
  public record Call(String host, Optional<byte[]> payload, Path cwd, Map<String, String> env) {
    /** A host with a shared set-up and a personal one sends each payload twice. */
    int payloadHash() {
      return payload.map(Arrays::hashCode).orElse(0);
    }
  }

  private static final JsonMapper JSON =
      JsonMapper.builder(
              JsonFactory.builder()
                  .streamReadConstraints(
                      StreamReadConstraints.builder().maxStringLength(Integer.MAX_VALUE).build())
                  .build())
          .build();

  private static final Map<String, HostAdapter> ADAPTERS =
      Map.of(
          "claude",
          new ClaudeAdapter(),
          "codex",
          new CodexAdapter(),
          "gemini",
          new GeminiAdapter());

  private final Supplier<Engine> engine;
  private final boolean resident;

  /** A resident process warms workers for the turns to come; one that is about to exit does not. */
  public Hooks(Supplier<Engine> engine, boolean resident) {
    this.engine = engine;
    this.resident = resident;
  }

  /** Reads a payload, unless it is over the limit. A file's size shows that at once. */
  public static Optional<byte[]> readPayload(InputStream in) throws IOException {
    int known = in.available();
    return known > MAX_PAYLOAD_BYTES
        ? Optional.empty()
        : Optional.of(FileTree.read(in, known, MAX_PAYLOAD_BYTES))
            .filter(payload -> payload.length <= MAX_PAYLOAD_BYTES);
  }

  /** Does what a hook asks for, and gives its caller the answer. */
  public void answer(Call call, Caller caller) {
    Answer answer = new Answer(caller);
    try {
      HostAdapter adapter = ADAPTERS.get(call.host());
      if (adapter == null) {
        throw new Refusal(
            "there are no hooks for \"" + call.host() + "\"; use claude, codex or gemini");
      }
      Optional<JsonNode> json = call.payload().flatMap(Hooks::parse);
      if (json.isPresent()) {
        Payload payload = new Payload(json.get(), call.cwd());
        List<HookEvent> events = adapter.events(payload);
        if (!events.isEmpty()) {
          new Visit(engine, resident, call, adapter, payload, events, caller).make(answer);
        }
      } else if (Project.at(call.cwd(), call.env()).hasConfig()) {
        answer.tellPerson(
            "A hook was passed over, because its input is larger than 64 MiB or nested too deeply."
                + " Run `turnfmt format --changed` for the files of that step.");
      }
    } catch (IOException | RuntimeException | Error e) {
      answer.tellPerson(ExitCode.describe(e));
    }
    answer.deliver();
  }

  /** Returns nothing if it is over a limit. A byte that is not UTF-8 spoils only its own string. */
  private static Optional<JsonNode> parse(byte[] payload) {
    try {
      return Optional.of(JSON.readTree(new String(payload, UTF_8)));
    } catch (StreamConstraintsException overALimit) {
      return Optional.empty();
    } catch (JacksonException notFromAHost) {
      return Optional.of(MissingNode.getInstance());
    }
  }
}
