package dev.turnfmt.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.turnfmt.cli.runtime.ExitCode;
import dev.turnfmt.cli.runtime.Invocation;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import tools.jackson.databind.json.JsonMapper;

/**
 * Runs the usual commands once in an empty directory, so that a class archive holds what they load.
 */
final class Rehearsal {
  private static final String CONFIG =
      """
      {"formatters": {"filter": {"command": ["cat"], "stdin": true}, "fixer": {"command": ["true"]}},
       "chains": {".java": ["google-java-format", "editorconfig", {"fallback": ["filter"]}, "fixer"]},
       "shellMutationDetection": {"enabled": true}}
      """;
  private static final String REQUESTS =
      """
      {"jsonrpc":"2.0","id":1,"method":"open","params":{"cwd":%s}}
      {"jsonrpc":"2.0","id":2,"method":"toolResult","params":{"session":"s1","id":"1","tool":"write","input":{"path":"A.java"}}}
      {"jsonrpc":"2.0","id":3,"method":"flush","params":{"session":"s1"}}
      """;
  private static final String HOOK =
      """
      {"session_id":"s","hook_event_name":"PostToolBatch","tool_calls":[{"tool_name":"Bash","tool_input":{"command":"touch A.java"}}]}
      """;

  private Rehearsal() {}

  static int run(Invocation invocation) {
    try {
      Files.writeString(
          invocation.cwd().resolve("turnfmt.json"), CONFIG, StandardOpenOption.CREATE_NEW);
      Files.writeString(
          invocation.cwd().resolve("A.java"),
          "/** A. */ class A{int f(){return 1;}}",
          StandardOpenOption.CREATE_NEW);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    play(invocation, "", "format", "--diff", "A.java");
    play(invocation, "", "trust");
    play(
        invocation,
        REQUESTS.formatted(JsonMapper.shared().writeValueAsString(invocation.cwd().toString())),
        "serve");
    play(invocation, HOOK, "hook", "claude");
    return ExitCode.OK;
  }

  private static void play(Invocation real, String stdin, String... args) {
    Main.run(
        new Invocation(
            real.cwd(),
            real.env(),
            new ByteArrayInputStream(stdin.getBytes(UTF_8)),
            real.out(),
            real.err(),
            real.terminals(),
            real.installation()),
        args);
  }
}
