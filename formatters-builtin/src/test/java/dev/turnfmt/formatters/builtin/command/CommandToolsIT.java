package dev.turnfmt.formatters.builtin.command;

import static org.assertj.core.api.Assertions.assertThat;

import dev.turnfmt.engine.Report;
import dev.turnfmt.formatters.builtin.Turns;
import dev.turnfmt.testing.Scratch;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class CommandToolsIT {
  private Turns turns;

  static List<Golden> goldens() {
    return Golden.ALL;
  }

  private Scratch start(String tool) {
    turns = new Turns(tool);
    return turns.project;
  }

  @AfterEach
  void close() {
    if (turns != null) {
      turns.afterEach(null);
    }
  }

  @ParameterizedTest
  @MethodSource("goldens")
  void formatsABatchAsTheProgramDoes(Golden golden) {
    Scratch project = start(golden.tool());
    golden.installIn(project);
    String awkward = "pkg/[id] it's $x/-" + golden.file();
    String ignored = "vendor/" + golden.file();
    String broken = "pkg/broken-" + golden.file();
    Map<String, String> files =
        new HashMap<>(Map.of(awkward, golden.messy(), "notes.xyz", golden.messy()));
    if (golden.leavesOutVendor()) {
      files.put(ignored, golden.messy());
    }
    if (!golden.broken().isEmpty()) {
      files.put(broken, golden.broken());
    }

    Report report = turns.play(files);

    assertThat(report.failures())
        .extracting(failure -> failure.output())
        .hasSize(files.containsKey(broken) ? 1 : 0)
        .allSatisfy(output -> assertThat(output).doesNotContain("<stdin>", "DEBUG", "new in"));
    files.forEach(
        (path, before) ->
            assertThat(project.read(path))
                .as(path)
                .isEqualTo(path.equals(awkward) ? golden.tidy() : before));
    if (golden.tellsOfIgnoring()) {
      assertThat(report.skipped())
          .anySatisfy(
              skip ->
                  assertThat(skip.toString()).contains(ignored).containsIgnoringCase("ignored"));
    }
    assertThat(project.sh("find . -iname '*cache*'")).isEmpty();
  }

  @Test
  void aScriptIsKnownByItsInterpreter() {
    start("shfmt").use("shfmt");
    assertThat(turns.format("run", "#!/usr/bin/env bash\na;b\n"))
        .isEqualTo("#!/usr/bin/env bash\na\nb\n");
    assertThat(turns.format("other", "#!/usr/bin/python3\na;b\n")).endsWith("a;b\n");
    assertThat(turns.format("LICENSE", "a;b\n")).isEqualTo("a;b\n");
  }

  @Test
  void taploLeavesOutEveryExcludedFileOfABusyFlushAndNoOther() {
    Scratch project = start("taplo").use("taplo");
    project.write("taplo.toml", "exclude = ['vendor/**']\n");
    project.write("[pkg] {a}/taplo.toml", "exclude = ['other']\n");
    Map<String, String> files = new HashMap<>();
    IntStream.range(0, 100).forEach(at -> files.put("vendor/" + at + " .toml", "a=1\n"));
    files.putAll(
        Map.of("[id]/a.toml", "a=1\n", "[pkg] {a}/a.toml", "a=1\n", "tidy.toml", "a = 1\n"));

    Report report = turns.play(files);

    assertThat(report.changed()).containsExactly("[id]/a.toml", "[pkg] {a}/a.toml");
    assertThat(report.unchanged()).containsExactly("tidy.toml");
    assertThat(report.skipped()).hasSize(100).map(Report.Skipped::reason).containsOnly("ignored");
  }

  @Test
  void biomeNeedsNoNode() {
    Scratch project = start("biome").npm("@biomejs/biome");
    project.sh("rm ../bin/node");
    project.script("node", "exit 1");
    assertThat(turns.format("a.ts", "let  a")).isEqualTo("let a;\n");
  }

  @Test
  void gofmtRefusesAFragment() {
    start("gofmt").use("gofmt");
    assertThat(turns.failure("a.go", "var  a=1\n")).contains("a.go:1:1: expected 'package'");
  }
}
