package dev.turnfmt.cli.opencode;

import static dev.turnfmt.testing.Host.OPENCODE;
import static dev.turnfmt.testing.Scratch.MESSY;
import static dev.turnfmt.testing.Scratch.TIDY;
import static dev.turnfmt.testing.ScriptedModel.calls;
import static dev.turnfmt.testing.ScriptedModel.failsOnce;
import static dev.turnfmt.testing.ScriptedModel.says;
import static org.assertj.core.api.Assertions.assertThat;

import dev.turnfmt.cli.Flaws;
import dev.turnfmt.testing.RealTools;
import dev.turnfmt.testing.Scratch;
import dev.turnfmt.testing.Scratch.Ran;
import dev.turnfmt.testing.ScriptedModel;
import dev.turnfmt.testing.ScriptedModel.Call;
import dev.turnfmt.testing.ScriptedModel.Turn;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The packaged turnfmt inside the real OpenCode. */
class OpenCodeIT {
  private static final Path DISTRIBUTION = RealTools.CHECKOUT.resolve("cli/target/turnfmt");
  private static final String LOADER = "../home/.config/opencode/plugins/turnfmt.js";
  private static final String CHAINS =
      """
      'formatters': {'tidy': {'command': ['tidy']}, 'prune': {'command': ['prune'], 'removesCode': true}},
      'chains': {'.ts': ['prune', 'tidy']}
      """;
  private static final String UNUSED = "import unused\n";
  private static final Turn DONE = says("Done.");

  @RegisterExtension final Scratch scratch = new Scratch();

  @BeforeEach
  void install() {
    scratch.link(scratch.bin.resolve("turnfmt"), DISTRIBUTION.resolve("bin/turnfmt"));
    scratch.script("prune", "sed -i.old /unused/d \"$@\" && for f; do rm \"$f.old\"; done");
    scratch.config(CHAINS);
    scratch.sh("turnfmt install opencode");
  }

  @Test
  void installedTwiceItFormatsEachTurnOnceAndSettlesBeforeACommitAndAtTheEnd() throws IOException {
    scratch.config(
        CHAINS
            + ", 'formatMode': 'x', 'shellMutationDetection': {'enabled': true, 'workTree':"
            + " false}");
    scratch.write("it's here/keep", "");
    scratch.sh("turnfmt install opencode --project && turnfmt trust");
    try (ScriptedModel model =
        new ScriptedModel(
            scratch,
            calls(write("a.ts", UNUSED + MESSY)),
            calls(bash("it's here", "cp ../a.ts ../seen.txt; echo 'a   =   1' >b.ts")),
            calls(bash(".", "git add a.ts && git commit -qm work")),
            calls(
                new Call(
                    "edit",
                    Map.of("filePath", "a.ts", "oldString", TIDY, "newString", UNUSED + TIDY))),
            DONE)) {
      Ran ran = model.run(OPENCODE, "--print-logs");

      assertThat(ran.stdout()).contains("Done.");
      assertThat(ran.stderr()).containsOnlyOnce("formatMode");
      assertThat(model.timesSent("[autoformat] Formatted 1 file(s): a.ts"))
          .containsExactly(0, 1, 1, 2, 2);
      assertThat(messages(model, 4)).startsWith(messages(model, 2).toArray(JsonNode[]::new));
    }
    assertThat(scratch.read("seen.txt")).isEqualTo(UNUSED + TIDY);
    assertThat(scratch.read("it's here/b.ts")).isEqualTo(TIDY);
    assertThat(scratch.sh("git show HEAD:a.ts")).isEqualTo(TIDY);
    assertThat(scratch.read("a.ts")).isEqualTo(TIDY);
  }

  @Test
  void aSubAgentsPatchIsSettledInTheSameServerBeforeItsParentGoesOn() throws IOException {
    launchThrough(scratch.script("counted", "exec turnfmt \"$@\""));
    scratch.config(CHAINS + ", 'flushOn': 'edit', 'legacyFiles': 'edited-lines'");
    scratch.write("old.ts", "legacy  line\nold\n");
    scratch.sh("turnfmt trust");
    String patch =
        """
        *** Begin Patch
        *** Add File: a.ts
        +import unused
        +a = 1
        *** Update File: old.ts
        *** Move to: moved.ts
        @@
        -old
        +a   =   1
        *** End Patch
        """;
    // The model's name decides whether OpenCode offers apply_patch.
    scratch.write(
        "opencode.json",
        """
        {"provider": {"mock": {"models": {"gpt-5.5": {}}}}, "agent": {"general": {"model": "mock/gpt-5.5"}}}
        """);
    try (ScriptedModel model =
        new ScriptedModel(
            scratch,
            calls(
                new Call(
                    "task",
                    Map.of(
                        "description", "patch", "prompt", "Patch.", "subagent_type", "general"))),
            calls(new Call("apply_patch", Map.of("patchText", patch))),
            says("Patched."),
            DONE)) {
      assertThat(model.run(OPENCODE).stdout()).contains("Done.");
      assertThat(model.timesSent("Formatted 1 file(s): moved.ts")).containsExactly(0, 0, 1, 0);
      assertThat(model.timesSent("Formatted 1 file(s): a.ts")).containsExactly(0, 0, 0, 1);
    }
    assertThat(scratch.sh("cat a.ts moved.ts")).isEqualTo(TIDY + "legacy  line\n" + TIDY);
    assertThat(scratch.calls("counted")).hasSize(1);
  }

  @Test
  void anIdleSessionSettlesAndTheMessageOutlastsACompaction() throws IOException {
    scratch.sh("turnfmt trust");
    try (ScriptedModel model =
            new ScriptedModel(scratch, calls(write("a.ts", UNUSED + TIDY)), DONE, DONE);
        OpenCodeServer openCode = new OpenCodeServer(scratch)) {
      openCode.prompt();
      Scratch.await(() -> scratch.read("a.ts").equals(TIDY));
      openCode.compact();
      openCode.prompt();

      // The request for the summary plays no turn. OpenCode puts this question before its answer.
      assertThat(model.timesSent("What did we do so far?")).containsExactly(0, 0, 1);
      assertThat(model.timesSent("Formatted 1 file(s): a.ts")).containsExactly(0, 0, 1);
    }
  }

  @Test
  void aHoldPromptsAnIdleSessionUnlessItsRunFailed() throws IOException {
    Flaws.configure(scratch);
    scratch.sh("turnfmt trust");
    try (ScriptedModel model =
            new ScriptedModel(
                scratch,
                calls(write("a.ts", Flaws.of("first"))),
                DONE,
                calls(write("b.ts", Flaws.of("later"))),
                failsOnce(400),
                DONE);
        OpenCodeServer openCode = new OpenCodeServer(scratch)) {
      openCode.prompt();
      Scratch.await(() -> model.requests().size() >= 4);
      // A prompt that joins the failing run gets no request.
      Scratch.await(
          () -> {
            openCode.prompt();
            return model.requests().size() > 4;
          });

      assertThat(model.requests()).hasSize(5);
      assertThat(messages(model, 2)).last().asString().contains(Flaws.finding("first"));
      assertThat(messages(model, 4))
          .last()
          .asString()
          .contains("Do the task.", Flaws.finding("later"));
    }
  }

  @Test
  void withoutTrustNothingRunsAndThePersonGetsAToast() throws IOException {
    scratch.write(
        ".opencode/plugins/watcher.js",
        """
        import fs from "node:fs";
        export const Watcher = async () => ({
          event: async ({ event }) => {
            if (event.type === "tui.toast.show") fs.appendFileSync("toasts", event.properties.message);
          },
        });
        """);

    assertThatAnEditStaysAsWritten();
    assertThat(scratch.read("toasts")).containsOnlyOnce("turnfmt trust");
  }

  @Test
  void aBrokenServerCostsOnlyAWarningAndADeletedInstallationNothing() throws IOException {
    scratch.sh("turnfmt trust");
    launchThrough(scratch.script("faulty", "exit 3"));
    assertThat(assertThatAnEditStaysAsWritten().stderr()).containsOnlyOnce("Formatting is off");

    scratch.write(
        LOADER, scratch.read(LOADER).replace(DISTRIBUTION.toString(), scratch.top + "/gone"));
    assertThat(assertThatAnEditStaysAsWritten().stderr()).doesNotContain("turnfmt");
  }

  @Test
  void theUsersPluginFollowsXdgConfigHomeAndCanBeRemoved() {
    scratch.env.put("XDG_CONFIG_HOME", scratch.path("xdg").toString());
    Path loader = scratch.path("xdg/opencode/plugins/turnfmt.js");

    scratch.sh("turnfmt install opencode");
    assertThat(loader).exists();
    scratch.sh("turnfmt uninstall opencode");
    assertThat(loader).doesNotExist();
  }

  private Ran assertThatAnEditStaysAsWritten() throws IOException {
    try (ScriptedModel model = new ScriptedModel(scratch, calls(write("a.ts", MESSY)), DONE)) {
      Ran ran = model.run(OPENCODE, "--print-logs", "--log-level", "WARN");
      assertThat(ran.exitCode()).isZero();
      assertThat(ran.stdout()).contains("Done.");
      assertThat(scratch.read("a.ts")).isEqualTo(MESSY);
      return ran;
    }
  }

  private void launchThrough(Path launcher) {
    scratch.write(
        LOADER, scratch.read(LOADER).replace(DISTRIBUTION + "/bin/turnfmt", launcher.toString()));
  }

  private static List<JsonNode> messages(ScriptedModel model, int request) throws IOException {
    return JsonMapper.shared()
        .readTree(model.requests().get(request))
        .path("messages")
        .valueStream()
        .toList();
  }

  private static Call write(String path, String content) {
    return new Call("write", Map.of("filePath", path, "content", content));
  }

  private static Call bash(String workdir, String command) {
    return new Call("bash", Map.of("command", command, "workdir", workdir, "description", "run"));
  }
}
