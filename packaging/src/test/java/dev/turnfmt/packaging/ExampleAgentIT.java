package dev.turnfmt.packaging;

import static org.assertj.core.api.Assertions.assertThat;

import dev.turnfmt.testing.RealTools;
import dev.turnfmt.testing.Scratch;
import dev.turnfmt.testing.Scratch.Ran;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Runs the fat jar of {@code examples/embedding}. */
class ExampleAgentIT {
  private static final String JAR =
      RealTools.CHECKOUT.resolve("examples/embedding/target/agent.jar").toString();

  @RegisterExtension final Scratch scratch = new Scratch();

  @Test
  void theModelHearsOfEachTurnBeforeItsNextStepAndIsHeldForAnError() throws IOException {
    String transcript = run("-jar", JAR);

    assertThat(transcript)
        .containsSubsequence(
            "model calls:   write",
            "to the model:  [autoformat] Formatted 1 file(s): Greeter.java",
            "model calls:   edit",
            "to the model:  [autoformat] Failures:",
            "model says:    The greeter is ready.",
            "to the model:  [autoformat] Failures:",
            "[autoformat] The work is not clean yet.",
            "model calls:   edit",
            "to the person: The greeter is ready, and now it compiles.");
    Path project = Path.of(transcript.replaceFirst("(?s).*The work is in ", "").strip());
    assertThat(Files.readString(project.resolve("Greeter.java")))
        .as("only a settle removes the import")
        .isEqualTo("class Greeter {\n  String greet() {\n    return \"Hello\";\n  }\n}\n");
  }

  @Test
  void withoutTheManifestsExportsThePersonIsToldAndTheModelIsNot() {
    assertThat(run("-cp", JAR, "com.example.agent.Main").lines())
        .filteredOn(line -> line.contains("--add-exports"))
        .isNotEmpty()
        .allMatch(line -> line.startsWith("to the person: "));
  }

  private String run(String... arguments) {
    String temporary = "-Djava.io.tmpdir=" + scratch.env.get("TMPDIR");
    List<String> command = new ArrayList<>(List.of("java", "-XX:TieredStopAtLevel=1", temporary));
    command.addAll(List.of(arguments));
    Ran ran = scratch.run("", command);
    assertThat(ran.stderr()).isEmpty();
    assertThat(ran.exitCode()).isZero();
    return ran.stdout();
  }
}
