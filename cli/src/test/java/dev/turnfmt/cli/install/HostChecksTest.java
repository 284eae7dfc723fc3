package dev.turnfmt.cli.install;

import static org.assertj.core.api.Assertions.assertThat;

import dev.turnfmt.cli.InProcess;
import dev.turnfmt.cli.Main;
import dev.turnfmt.cli.runtime.Invocation;
import dev.turnfmt.engine.setup.Check;
import dev.turnfmt.testing.Scratch;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class HostChecksTest {
  @RegisterExtension final Scratch scratch = new Scratch();

  @Test
  void noHostAtAllIsAWarningWithTheFix() {
    assertThat(doctor("one")).startsWith("WARNING").contains("turnfmt install HOST");
  }

  @ParameterizedTest
  @ValueSource(strings = {"claude", "codex", "gemini", "opencode", "pi"})
  void tellsThisInstallationFromAnotherAndFromADeletedOne(String host) throws IOException {
    install(host);
    assertThat(doctor("one")).startsWith("OK installed in").contains("not installed in");
    assertThat(doctor("two")).startsWith("WARNING").contains("runs another turnfmt");

    Files.delete(scratch.top.resolve("one/bin/turnfmt"));
    assertThat(doctor("two")).startsWith("PROBLEM").contains("is gone", "turnfmt install " + host);
  }

  @Test
  void aMissingHookIsAProblem() {
    install("gemini");
    String settings = "../home/.gemini/settings.json";
    scratch.write(settings, scratch.read(settings).replace("BeforeModel", "AfterModel"));

    assertThat(doctor("one")).startsWith("PROBLEM").contains("lacks hooks");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          pi     | ../home/.pi/agent/settings.json          | {'packages': ['npm:pi-autoformat']}                                     | true
          pi     | .pi/settings.json                        | {'packages': [{'source': 'npm:pi-autoformat@4'}]}                       | true
          pi     | .pi/extensions/pi-autoformat/index.ts    | code                                                                    | true
          pi     | .pi/extensions/pi-autoformat/config.json | {}                                                                      | false
          claude | .claude/settings.local.json              | {'hooks': {'PostToolUse': [{'hooks': [{'command': 'npx prettier'}]}]}}  | true
          claude | .claude/settings.json                    | {'hooks': {'PostToolUse': [{'hooks': [{'command': 'log --format=x'}]}]}} | false
          opencode | opencode.jsonc                         | {'formatter': true, /* on */}                                           | true
          opencode | opencode.json                          | {'formatter': false}                                                    | false
          gemini | .gemini/settings.json                    | {'hooks': {'AfterTool': [{'hooks': [{'command': 'gofmt -w .'}]}]}}      | true
          """)
  void warnsOfAnotherFormatter(String host, String file, String content, boolean warns) {
    install(host);
    scratch.write(file, content.replace('\'', '"'));

    assertThat(doctor("one").contains("files too")).isEqualTo(warns);
  }

  @ParameterizedTest
  @CsvSource({"claude, true", "gemini, false"})
  void warnsOfCommentsThatTheHostRejects(String host, boolean warns) {
    scratch.write("../home/." + host + "/settings.json", "// mine\n{}");
    install(host);

    assertThat(doctor("one").contains("Remove the comments")).isEqualTo(warns);
  }

  @Test
  void codexHooksNeedApproval() {
    install("codex");
    assertThat(doctor("one")).contains("/hooks");

    scratch.write(
        "../home/.codex/config.toml",
        Stream.of("user_prompt_submit", "pre_tool_use", "post_tool_use", "stop", "session_end")
            .map(
                event ->
                    "[hooks.state.'%s/.codex/hooks.json:%s:0:0']\ntrusted_hash = 'x'\n"
                        .formatted(scratch.home, event))
            .collect(Collectors.joining()));
    assertThat(doctor("one")).doesNotContain("WARNING");
  }

  private void install(String host) {
    scratch.link(scratch.top.resolve("one/bin/turnfmt"), scratch.bin.resolve("tidy"));
    assertThat(Main.run(from("one"), "install", host)).isZero();
  }

  private String doctor(String installation) {
    List<Check> checks = new HostChecks(from(installation)).run();
    return checks.stream()
        .map(check -> check.level() + " " + check.text())
        .collect(Collectors.joining("\n"));
  }

  private Invocation from(String installation) {
    return InProcess.silent(scratch, scratch.top.resolve(installation));
  }
}
