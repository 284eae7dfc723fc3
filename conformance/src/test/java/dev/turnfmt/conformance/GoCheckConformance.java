package dev.turnfmt.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.turnfmt.engine.Report;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** The sources import no standard library, which would take long to compile. */
class GoCheckConformance {
  private static final CheckTrial.Tool VET = new CheckTrial.Tool("go-vet", "go", ".go");
  private static final CheckTrial.Tool GOLANGCI =
      new CheckTrial.Tool("golangci-lint", "golangci-lint", ".go");
  private static final String MODULE = "module example.com/shop\n\ngo 1.13\n";
  private static final String PLACE = "(?m)^(?<file>\\S+):(?<line>\\d+):(?<column>\\d+): ";

  @TestFactory
  Stream<DynamicTest> goVet() {
    return VET.inEachVersion(
        trial -> {
          trial.write(
              Map.of(
                  "go.mod", MODULE,
                  "a/a.go", "package a\n\nfunc F(x int) {\n\tx = x\n}\n",
                  "b/b.go", "package b\n\ntype T struct {\n\tA int `json:a`\n}\n"));
          assertThat(trial.assertAgreesWith("go vet ./...", PLACE + "(?<message>.*)"))
              .map(Report.Finding::rule)
              .containsExactlyInAnyOrder("assign", "structtag");
          trial.arguments("-structtag=false", "./b/...");
          assertThat(trial.places()).isEmpty();
          trial.arguments();
          assertTellsCompileErrorsFromMissingModules(trial);
        });
  }

  @TestFactory
  Stream<DynamicTest> golangciLint() {
    return GOLANGCI.inEachVersion(
        trial -> {
          trial.write(
              Map.of(
                  "go.mod",
                  MODULE,
                  "a/a.go",
                  "package a\n\nfunc fail() error { return nil }\n\nfunc F() {\n"
                      + "\tfail()\n".repeat(5)
                      + "}\n",
                  ".golangci.yml",
                  trial.release.isBefore("2.0")
                      ? "issues: {fix: true}\noutput: {formats: [{format: tab, path: out.txt}]}\n"
                      : "version: '2'\n"
                          + "issues: {fix: true}\n"
                          + "output: {formats: {tab: {path: out.txt}}}\n"));
          assertThat(
                  trial.assertAgreesWith(
                      "golangci-lint run --no-config --max-same-issues=0 --allow-parallel-runners",
                      PLACE + "(?<message>.*) \\(errcheck\\)"))
              .hasSize(5)
              .allMatch(it -> it.rule().equals("errcheck"));
          assertTellsCompileErrorsFromMissingModules(trial);
          trial.write(Map.of("go.mod", MODULE, ".golangci.yml", "linters: ["));
          trial.assertTellsThePerson("config");
        });
  }

  @TestFactory
  Stream<DynamicTest> aSettleTellsOfABreakInAnUntouchedFileAndOfNoOldError() {
    return Stream.of(VET, GOLANGCI)
        .flatMap(
            tool ->
                tool.inNewestVersion(
                    trial -> {
                      trial.write(
                          Map.of(
                              "go.mod",
                              MODULE,
                              "old/old.go",
                              "package old\n\ntype T struct {\n\tA int `json:a`\n}\n",
                              "app/n.go",
                              "package app\n\nconst N = 1\n",
                              "app/m.go",
                              "package app\n\nvar M int = N\n"));
                      assertThat(
                              trial.toldAfterEdit("app/n.go", "package app\n\nconst N = \"one\"\n"))
                          .containsExactly("app/m.go:3 typecheck");
                    }));
  }

  private static void assertTellsCompileErrorsFromMissingModules(CheckTrial trial) {
    trial.write(
        Map.of(
            "c/c.go", "package c\n\nfunc G() int { return \"one\" }\n",
            "d/d.go", "package d\n\nimport \"example.com/shop/c\"\n\nvar N = c.G()\n"));
    assertThat(trial.places())
        .filteredOn(it -> it.matches("[cd]/.*"))
        .containsExactly("c/c.go:3 typecheck");
    trial.write(
        Map.of(
            "go.mod",
            MODULE + "require example.com/cart v1.0.0\n",
            "c/c.go",
            "package c\n\nimport _ \"example.com/cart\"\n"));
    trial.assertTellsThePerson("it did not check");
  }
}
