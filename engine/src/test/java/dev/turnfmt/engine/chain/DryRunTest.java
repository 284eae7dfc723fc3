package dev.turnfmt.engine.chain;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.turnfmt.api.Availability;
import dev.turnfmt.api.ChainStep;
import dev.turnfmt.api.Context;
import dev.turnfmt.api.Formatter;
import dev.turnfmt.api.Outcome;
import dev.turnfmt.api.Source;
import dev.turnfmt.api.ToolException;
import dev.turnfmt.engine.base.Cancellation;
import dev.turnfmt.engine.config.HostConfig;
import dev.turnfmt.engine.config.LoadedConfig;
import dev.turnfmt.engine.process.Patience;
import dev.turnfmt.engine.report.Notices;
import dev.turnfmt.engine.sandbox.Sandbox;
import dev.turnfmt.engine.services.Services;
import dev.turnfmt.platform.UserDirs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DryRunTest {
  private record Probe(String id, Availability answer, Set<String> outranks) implements Formatter {
    @Override
    public Availability availability(Path file, Context context) {
      return answer;
    }

    @Override
    public List<Outcome> format(List<Source> sources, Context context) {
      throw new AssertionError("a dry run formats nothing");
    }
  }

  private record Last(String id) implements ChainStep {
    @Override
    public void run(Batch batch) throws ToolException {
      int skipped = batch.options().integer("skip", 0);
      batch.members().get(batch.members().size() - 1 - skipped).run(batch.files());
    }
  }

  private static final Availability HERE = Availability.at(Path.of("/bin/tool"), Path.of("/"));
  private static final List<Object> PROVIDERS =
      List.of(
          new Probe("plain", HERE, Set.of()),
          new Probe("better", HERE, Set.of("plain")),
          new Probe("absent", Availability.missing("install it"), Set.of()),
          new Probe("idle", Availability.notConfigured("no config"), Set.of()),
          new Last("last"));

  @TempDir Path project;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          'plain'                                       | plain AVAILABLE
          'absent'                                      | absent MISSING
          'idle'                                        | ~~
          {'fallback': ['absent', 'idle', 'plain']}     | plain AVAILABLE
          {'fallback': ['plain', 'better']}             | better AVAILABLE
          {'fallback': ['absent', 'idle']}              | absent MISSING
          {'last': ['absent', 'plain']}                 | plain AVAILABLE
          {'last': ['plain'], 'options': {'skip': 'x'}} | last MISSING
          """)
  void theStepItselfChooses(String step, String expected) throws IOException {
    Files.writeString(
        project.resolve("turnfmt.json"), ("{'chains': {'*': [" + step + "]}}").replace('\'', '"'));
    Map<String, String> environment = Map.of("HOME", project.toString());
    try (Services services = new Services(PROVIDERS, List.of())) {
      LoadedConfig config =
          services.configs().load(project, UserDirs.of(environment), HostConfig.NONE);
      Sandbox sandbox =
          new Sandbox(
              services,
              config,
              environment,
              new Notices(),
              new Cancellation(),
              true,
              new Patience(true));

      List<DryRun.Choice> choices =
          DryRun.of(
              sandbox, config.config().chains().get("*").get(0), List.of(project.resolve("a")));

      assertThat(
              choices.stream()
                  .map(choice -> choice.tool() + " " + choice.availability().state())
                  .collect(joining(", ")))
          .isEqualTo(expected);
    }
  }
}
