package dev.turnfmt.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.turnfmt.engine.Report;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

class ClippyConformance {
  private static final CheckTrial.Tool CLIPPY = new CheckTrial.Tool("clippy", "clippy", ".rs");
  private static final String NEEDLESS = "pub fn one() -> u8 {\n    return 1;\n}\n";

  private static String crate(String name) {
    return "[package]\nname = '%s'\nversion = '0.1.0'\nedition = '2021'\n".formatted(name);
  }

  @TestFactory
  Stream<DynamicTest> clippy() {
    return CLIPPY.inEachVersion(
        trial -> {
          trial.write(
              Map.of(
                  "Cargo.toml",
                  crate("shop") + "[workspace]\nmembers = ['crates/cart']\n",
                  "src/lib.rs",
                  NEEDLESS,
                  "crates/cart/Cargo.toml",
                  crate("cart"),
                  "crates/cart/src/lib.rs",
                  NEEDLESS,
                  "crates/cart/tests/t.rs",
                  "#[test]\nfn t() {\n    let unused = 1;\n}\n"));
          trial.assertTellsThePerson("cargo fetch");
          trial.project.sh("cargo generate-lockfile --offline");

          trial.arguments("--all-targets");
          assertThat(
                  trial.assertAgreesWith(
                      "cargo clippy --workspace --all-targets",
                      "warning: (?<message>.*)\\n +--> (?<file>.+):(?<line>\\d+):(?<column>\\d+)"))
              .allMatch(it -> it.severity().equals("warning"))
              .map(Report.Finding::rule)
              .containsExactlyInAnyOrder(
                  "clippy::needless_return", "clippy::needless_return", "unused_variables");

          trial.arguments("-p", "cart", "--", "-D", "warnings");
          assertThat(trial.findings()).map(Report.Finding::severity).containsExactly("error");

          trial.arguments();
          trial.project.write("src/lib.rs", "pub fn f() {\n    assert_eq!(1u8, \"one\");\n}\n");
          assertThat(trial.places()).anyMatch(it -> it.startsWith("src/lib.rs:2 E0"));

          trial.project.write(
              "crates/cart/Cargo.toml", crate("cart") + "[dependencies]\nitoa = '1'\n");
          trial.assertTellsThePerson("cargo fetch");
        });
  }

  @TestFactory
  Stream<DynamicTest> aSettleTellsOfABreakInAnUntouchedFileAndOfNoOldError() {
    return CLIPPY.inNewestVersion(
        trial -> {
          trial.write(
              Map.of(
                  "Cargo.toml",
                  crate("shop"),
                  "src/n.rs",
                  "pub const N: u8 = 1;\n",
                  "src/lib.rs",
                  "mod n;\npub const M: u8 = n::N;\n" + NEEDLESS));
          trial.project.sh("cargo generate-lockfile --offline");
          assertThat(trial.toldAfterEdit("src/n.rs", "#[deprecated]\npub const N: u8 = 1;\n"))
              .containsExactly("src/lib.rs:2 deprecated");
        });
  }
}
