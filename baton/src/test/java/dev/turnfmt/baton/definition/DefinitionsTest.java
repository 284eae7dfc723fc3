package dev.turnfmt.baton.definition;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.networknt.schema.InputFormat;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.turnfmt.testing.RealTools;
import dev.turnfmt.testing.Scratch;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DefinitionsTest {
  private static final String LOOP =
      """
      name: Loop
      iteration_cap: 2
      steps:
        9: {agent: worker, prompt: é, next: 1}
        1: {agent: reviewer, prompt: p, on_accept: _complete, on_reject: 9}
      """;

  @RegisterExtension final Scratch scratch = new Scratch();
  private final Workflows workflows = new Workflows(scratch.root);

  private Workflow parse(byte[] content) {
    scratch.write(".pi/baton/workflows/w.yml", content);
    return workflows.find("w").parse(new Agents(scratch.root, scratch.home));
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE"})
  void aByteOrderMarkAndCrlfReadTheSameAndStepsKeepTheirOrder(String charset) {
    Workflow workflow =
        parse(("\ufeff" + LOOP.replace("\n", "\r\n")).getBytes(Charset.forName(charset)));
    assertThat(workflow).isEqualTo(parse(LOOP.getBytes(UTF_8)));
    assertThat(workflow.entry().name()).isEqualTo("9");
    assertThat(workflow.toMermaid())
        .contains("s0 --> s1", "s1 -->|accept| done", "s1 -.->|reject| s0");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          cap: 2               | cap: 2.5                   | 2: iteration_cap must be a positive integer
          next: 1              | next: 2                    | 4: there is no step "2"
          next: 1              | next: 9                    | 4: the cycle 9 -> 9 has no reject edge
          next: 1              | next: 1, on_reject: 1      | 4: step "9" needs either next, or both
          next: 1              | next: 1, timeout: 5        | 4: step "9" has the unknown key timeout; did you mean timeout_seconds?
          next: 1              | next: 1, runner: vim       | 4: unknown runner
          next: 1              | next: 1, run: [x]          | 4: step "9" needs either agent or run
          on_reject: 9         | on_reject: _complete       | 5: step "1" would complete the run on a reject
          agent: reviewer      | agent: nobody              | 5: there is no agent "nobody"
          agent: worker        | agents: [worker]           | 4: only reviewers can work side by side
          agent: reviewer      | agents: []                 | 5: agents must be a list of 1 to 16 different
          agent: reviewer      | agents: reviewer           | 5: agents must be a list
          agent: reviewer      | agents: [worker, worker]   | 5: agents must be a list
          agent: reviewer      | agents: [worker, nobody]   | 5: there is no agent "nobody"
          prompt: p            | prompt: p, agents: [a]     | 5: step "1" needs either agent or run
          name: Loop           | max_tokens: 1e6            | 1: max_tokens must be a positive integer
          1: {                 | 9: {                       | 5: 9 stands twice
          prompt: p            | prompt: [p                 | 5: not valid YAML
          """)
  void aFaultIsRefusedWithItsLine(String sound, String faulty, String message) {
    assertThatThrownBy(() -> parse(LOOP.replace(sound, faulty).getBytes(UTF_8)))
        .isInstanceOf(BatonRefusal.class)
        .hasMessageContaining("w.yml:" + message);
  }

  @Test
  void oversizedAndExplodingFilesAreRefused() {
    String bomb =
        "a0: &a0 [x, x]\n"
            + IntStream.range(1, 40)
                .mapToObj(n -> "a%d: &a%d [*a%d, *a%d]\n".formatted(n, n, n - 1, n - 1))
                .collect(joining());
    for (String text :
        List.of(
            bomb + LOOP,
            "#".repeat(1 << 20) + "\n" + LOOP,
            "[".repeat(20_000),
            "a: &a [*a]\n" + LOOP)) {
      assertThatThrownBy(() -> parse(text.getBytes(UTF_8))).isInstanceOf(BatonRefusal.class);
    }
  }

  @Test
  void scaffoldsAndBuiltInsFitTheParserAndTheSchema() throws IOException {
    assertThat(workflows.scaffold("MyLoop: \"$1\"")).hasFileName("my-loop-1.yaml");
    assertThat(workflows.ids())
        .containsExactly("my-loop-1", "default-review-loop", "two-stage-review-gauntlet");
    Schema schema =
        SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
            .getSchema(
                Files.readString(RealTools.CHECKOUT.resolve("schemas/baton-workflow.schema.json")));
    for (String id : workflows.ids()) {
      assertThat(workflows.find(id).parse(new Agents(scratch.root, scratch.home)).steps())
          .isNotEmpty();
      assertThat(schema.validate(workflows.find(id).text(), InputFormat.YAML)).isEmpty();
    }
  }

  @Test
  void theGauntletHasPiBatonsCap() {
    assertThat(workflows.find("two-stage-review-gauntlet").parse().iterationCap()).isEqualTo(4);
  }

  @Test
  void anEmptyTextAllowsAllToolsAndAnEmptyListNone() {
    scratch.write("../home/agents/a.md", "---\nname: all\ntools: \"\"\n---\n");
    scratch.write("../home/agents/b.md", "---\nname: none\ntools: []\n---\n");
    Agents agents = new Agents(scratch.root, scratch.home);
    assertThat(agents.find("all").orElseThrow().tools()).isEmpty();
    assertThat(agents.find("none").orElseThrow().tools()).contains(List.of());
  }

  @Test
  void theNearestAgentWinsAndABrokenOneIsNotSilentlyReplaced() {
    scratch.write("../home/agents/a.md", "---\nname: worker\n---\nmine");
    scratch.write(
        ".pi/agents/a.md", "\ufeff---\r\nname: worker\r\ntools: [read, edit]\r\n---\r\nours\r\n");
    scratch.write(".pi/agents/b.md", "---\nname: reviewer\ndescription: a: b\n---\n");
    Agents agents = new Agents(scratch.path("deep/down"), scratch.home);
    assertThat(agents.find("worker"))
        .contains(
            new Agent("worker", Optional.of(List.of("read", "edit")), Optional.empty(), "ours"));
    assertThatThrownBy(() -> agents.find("reviewer")).hasMessageContaining("b.md:3");
  }
}
