package dev.turnfmt.cli;

import static dev.turnfmt.testing.Scratch.MESSY;
import static org.assertj.core.api.Assertions.assertThat;

import dev.turnfmt.testing.Scratch;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class DoctorIT {
  private static final String TIDY_CONFIG =
      "'formatters': {'tidy': {'command': ['tidy']}}, 'chains': {'.txt': ['tidy']}";

  @RegisterExtension final Scratch scratch = new Scratch();

  private String doctor(int exitCode, String config) {
    scratch.config(config);
    Turnfmt.run(scratch, 0, "trust");
    return Turnfmt.run(scratch, exitCode, "doctor").stdout();
  }

  @Test
  void withoutChainsItNamesAnInitThatWillNotRefuse() {
    assertThat(Turnfmt.run(scratch, 2, "doctor").stdout()).contains("`turnfmt init`");
    assertThat(doctor(2, "'chains': {}")).contains("`turnfmt init --update`");
  }

  @Test
  void aToolIsTriedOnOneFileAndNothingIsWritten() {
    scratch.write("a.txt", "# @generated\n");
    scratch.write("b.txt", MESSY);
    scratch.write("c.txt", MESSY);
    scratch.commit();
    assertThat(doctor(0, TIDY_CONFIG)).contains("works on b.txt");
    assertThat(scratch.calls("tidy")).hasSize(1);
    assertThat(scratch.sh("git status --porcelain")).isEqualTo("?? turnfmt.json\n");
  }

  @Test
  void aLinterWithABrokenConfigFailsInItsOwnWords() {
    scratch.npm("eslint").write("eslint.config.mjs", "throw new Error('rule is gone');");
    scratch.write("a.js", "nope;\n");
    assertThat(doctor(1, "'chains': {'.js': ['eslint']}"))
        .contains("fails on a.js", "rule is gone");
    scratch.write("eslint.config.mjs", "export default [{rules: {'no-undef': 'error'}}];");
    assertThat(doctor(0, "'chains': {'.js': ['eslint']}")).contains("works on a.js");
  }

  @Test
  void aBrokenOrIgnoredFileIsToldFromABrokenFormatter() {
    String config = "'chains': {'.js': ['prettier']}";
    scratch.npm("prettier").write(".prettierignore", "a.js\n");
    scratch.write("a.js", "let a;\n");
    scratch.write("b.js", "let (;\n");
    scratch.write("c.js", "let c;\n");
    assertThat(doctor(0, config)).contains("works on c.js, but fails on b.js", "SyntaxError");
    scratch.write(".prettierrc", "{\"plugins\": [\"./lost-plugin.js\"]}");
    assertThat(doctor(1, config)).contains("lost-plugin").doesNotContain("works on");
  }

  @Test
  void aToolIsTriedOnTheFewFilesThatItsEntryGivesIt() {
    for (int at = 0; at < 50; at++) {
      scratch.write(at + ".txt", MESSY);
    }
    scratch.write("z.txt", MESSY);
    assertThat(doctor(0, TIDY_CONFIG.replace("['tidy']}}", "['tidy'], 'files': ['z.txt']}}")))
        .contains("works on z.txt");
  }

  @Test
  void aToolWithoutAFileIsNotVouchedFor() {
    assertThat(doctor(0, TIDY_CONFIG)).contains("not tried");
  }

  @Test
  void beforeTrustNeitherAToolNorAProgramOfGitsRuns() {
    scratch.config(TIDY_CONFIG);
    scratch.write(".gitattributes", "*.txt filter=spy\n");
    scratch.write("a.txt", MESSY);
    scratch.commit();
    scratch.script("spy", "cat");
    scratch.sh("git config core.fsmonitor spy; git config filter.spy.clean spy; touch a.txt");
    assertThat(Turnfmt.run(scratch, 1, "doctor").stdout()).contains("turnfmt trust");
    Turnfmt.run(scratch, 0, "explain", "a.txt");
    assertThat(scratch.calls("spy")).isEmpty();
    assertThat(scratch.calls("tidy")).isEmpty();
  }
}
