package dev.turnfmt.cli;

import static dev.turnfmt.testing.Scratch.MESSY;
import static dev.turnfmt.testing.Scratch.TIDY;
import static dev.turnfmt.testing.ScriptedModel.calls;
import static dev.turnfmt.testing.ScriptedModel.says;
import static org.assertj.core.api.Assertions.assertThat;

import dev.turnfmt.testing.Host;
import dev.turnfmt.testing.RealTools;
import dev.turnfmt.testing.Scratch;
import dev.turnfmt.testing.ScriptedModel;
import dev.turnfmt.testing.ScriptedModel.Call;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** What {@code docs/migrating.md} promises, in the real hosts. */
class MigratingIT {
  @RegisterExtension final Scratch scratch = new Scratch();

  @BeforeEach
  void linkTurnfmt() {
    scratch.link(
        scratch.bin.resolve("turnfmt"),
        RealTools.CHECKOUT.resolve("cli/target/turnfmt/bin/turnfmt"));
  }

  @Test
  void theConfigForFormatOnSaveHasFinishedAFileBeforeTheTurnsNextTool() throws IOException {
    String page = Files.readString(RealTools.CHECKOUT.resolve("docs/migrating.md"));
    scratch.write("turnfmt.json", page.split("## Format on save")[1].split("```(json)?")[1]);
    scratch.npm("prettier").use("ruff").env.put("TURNFMT_NO_DAEMON", "1");
    Call[] tools = {
      new Call("Write", Map.of("file_path", file("a.ts"), "content", "const a={b:1}")),
      new Call("Write", Map.of("file_path", file("a.py"), "content", "import os\nx=1\n")),
      new Call("Bash", Map.of("command", "cat a.ts a.py >seen.txt"))
    };
    try (ScriptedModel model = new ScriptedModel(scratch, calls(tools), says("Done."))) {
      scratch.sh("turnfmt install claude && turnfmt trust");
      model.run(Host.CLAUDE);
    }
    assertThat(scratch.read("seen.txt")).isEqualTo("const a = { b: 1 };\nx = 1\n");
  }

  @Test
  void anotherExtensionsPatchToolAndItsPathsUnderATildeAreFormatted() throws IOException {
    scratch.config(
        """
        'formatters': {'tidy': {'command': ['tidy']}}, 'chains': {'.ts': ['tidy']}, 'formatScope': ['.', '~'],
        'customMutationTools': [{'toolName': 'apply_patch', 'patchField': 'input'}]
        """);
    scratch.write("patched.ts", MESSY);
    scratch.write("../home/announced.ts", MESSY);
    scratch.write(
        "../home/.pi/agent/extensions/peer.ts",
        """
        export default (pi) => pi.registerTool({
          name: "apply_patch", label: "patch", description: "Patches files.",
          parameters: { type: "object", properties: { input: { type: "string" } } },
          async execute() {
            pi.events.emit("autoformat:touched", { path: "~/announced.ts" });
            return { content: [{ type: "text", text: "Patched." }] };
          },
        });
        """);
    scratch.sh("turnfmt install pi && turnfmt trust");
    String patch = "*** Begin Patch\n*** Add File: patched.ts\n+" + MESSY + "*** End Patch";
    Call call = new Call("apply_patch", Map.of("input", patch));
    try (ScriptedModel model = new ScriptedModel(scratch, calls(call), says("Done."))) {
      model.run(Host.PI, "-p");
    }
    assertThat(scratch.sh("cat patched.ts ~/announced.ts")).isEqualTo(TIDY + TIDY);
  }

  private String file(String name) {
    return scratch.path(name).toString();
  }
}
