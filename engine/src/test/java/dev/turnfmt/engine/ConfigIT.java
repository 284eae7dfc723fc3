package dev.turnfmt.engine;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.Charset;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ConfigIT extends EngineCase {
  private static final String SOUND =
      "{\n"
          + " // why\n"
          + " \"formatters\": {\"tidy\": {\"command\": [\"tidy\"],},},\n"
          + " \"chains\": {\"ts\": [\"tidy\"]}, \"exclude\": [\"a{b,c}\"], \"formatScope\":"
          + " [\".\"], \"commandTimeoutMs\": 9000\n"
          + "}\n";

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
  void aByteOrderMarkAndCrlfAreRead(String charset) {
    project.write(
        "turnfmt.json",
        ("\ufeff" + SOUND.replace("\n", "\r\n")).getBytes(Charset.forName(charset)));
    assertThat(open().issues()).isEmpty();
    assertThat(turn("a.ts", MESSY).changed()).containsExactly("a.ts");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          'formaters': {}                                        | formaters                       | did you mean "formatters"?
          'formatterOutput': {'maxline': 1}                      | formatterOutput.maxline         | did you mean "maxLines"?
          'linters': {'l': {'comand': ['x']}}                    | linters.l.comand                | did you mean "command"?
          'linters': {'l': {'command': ['x', '$FILE']}}          | linters.l.command               | $FILE
          'linters': {'l': {'command': [1, 2]}}                  | linters.l.command[0]            | must be a string
          'linters': {'l': {'disabled': true}}                   | linters.l                       | no "command"
          'commandTimeoutMs': 0                                  | commandTimeoutMs                | at least 1
          'flushOn': 'Edit'                                      | flushOn                         | did you mean "edit"?
          'formatScope': 7                                       | formatScope                     | repoRoot, cwd
          'exclude': ['ok', '{a']                                | exclude[1]                      | not a valid glob
          'changeDetector': 'md5'                                | changeDetector                  | unknown change detector
          'notifyAgent': true                                    | notifyAgent                     | no longer used
          'exclude': ['a'], 'exclude': ['b']                     | exclude                         | also set
          'customMutationTools': [{'toolName': 'g'}]             | customMutationTools[0]          | exactly one
          'customMutationTools': [{'toolName': 'g', 'patchField': 'p', 'pathField': 'f'}]    | customMutationTools[0] | exactly one
          'customMutationTools': [{'toolName': 'g', 'patchField': 'p', 'pathFields': ['f']}] | customMutationTools[0] | exactly one
          'customMutationTools': [{'toolName': 'edit'}]          | customMutationTools[0].toolName | built-in
          """)
  void aFaultIsOneIssueAndCostsOnlyItsEntry(String setting, String key, String message) {
    config("'.ts': ['tidy']", "", "\n\n" + setting);
    assertThat(open().issues())
        .singleElement()
        .satisfies(
            issue -> {
              assertThat(issue.toString())
                  .startsWith(project.path("turnfmt.json") + ":3: " + key + ": ");
              assertThat(issue.message()).contains(message);
            });
    assertThat(turn("a.ts", MESSY).changed()).containsExactly("a.ts");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "'tdiy'",
        "7",
        "{}",
        "{'fallback': []}",
        "{'falback': ['tidy']}",
        "{'fallback': ['nope']}",
        "{'fallback': [1]}"
      })
  void aBadStepLeavesTheRestOfItsChain(String step) {
    config("'.ts': [" + step + ", 'tidy']", "");
    assertThat(open().issues())
        .singleElement()
        .satisfies(issue -> assertThat(issue.key()).startsWith("chains..ts[0]"));
    assertThat(turn("a.ts", MESSY).changed()).containsExactly("a.ts");
  }

  @Test
  void filesMergeKeyByKeyAndAreReadAgainForEachFlush() {
    project.script("mark", "echo $A$B >>$1");
    project.write(
        "../home/.config/turnfmt/config.json",
        "{\"formatters\": {\"m\": {\"command\": [\"mark\"], \"environment\": {\"A\": \"1\"}}},"
            + " \"chains\": {\".ts\": [\"m\"]}}");
    project.config("'formatters': {'m': {'environment': {'B': '2'}}}");
    Session session = open();
    turn(session, "a.ts", "");
    assertThat(project.read("a.ts")).isEqualTo("12\n");
    project.config(
        "'formatters': {'m': {'environment': {'B': '2'}}}, 'chains': {'.ts': []}, 'x': 1");
    Report report = turn(session, "a.ts", "");
    assertThat(skipped(report)).containsValue("no-chain");
    assertThat(report.notices()).singleElement().asString().startsWith("[config error]");
  }

  @ParameterizedTest
  @CsvSource({"'', ../home/.pi/agent", "~/mine, ../home/mine", "../agent, ../agent"})
  void theGlobalConfigOfPiLiesInTheFolderThatPiUses(String variable, String folder) {
    String file = "/extensions/pi-autoformat/config.json";
    project.write("../home/.pi/agent" + file, "not the one that counts");
    project.write(folder + file, SOUND);
    project.env.put("PI_CODING_AGENT_DIR", variable);
    Session session = open();
    assertThat(session.issues()).isEmpty();
    assertThat(turn(session, "a.ts", MESSY).changed()).containsExactly("a.ts");

    project.env.put("PI_CODING_AGENT_DIR", project.top.resolve("other").toString());
    assertThat(skipped(turn("a.ts", MESSY))).as("in the same engine").containsValue("no-chain");
  }

  @Test
  void noInputMakesTheReaderThrow() {
    Random random = new Random(1);
    List<String> pieces =
        List.of(
            "null",
            "[]",
            "{}",
            "\"\"",
            "-1",
            "1e999",
            "1.5",
            "99999999999999999999",
            "true",
            "[null]",
            "[[]]",
            "\"\\u0000\"",
            "[\"\\ud800\"]",
            "{\"fallback\":{}}",
            "\"[\"");
    List<MatchResult> values =
        Pattern.compile("\"[^\"]*\"|\\[[^]]*]|9000|\\{[^{}]*}").matcher(SOUND).results().toList();
    for (int round = 0; round < 1500; round++) {
      MatchResult value = values.get(random.nextInt(values.size()));
      byte[] content =
          (SOUND.substring(0, value.start())
                  + pieces.get(random.nextInt(pieces.size()))
                  + SOUND.substring(value.end()))
              .getBytes(UTF_8);
      for (int flips = random.nextInt(6) - 3; flips > 0; flips--) {
        content[random.nextInt(content.length)] = (byte) random.nextInt(256);
      }
      project.write("turnfmt.json", content);
      try (Session session = session().trusted(false).open()) {
        assertThat(session.issues())
            .allMatch(issue -> issue.line() > 0 && !issue.message().isBlank());
        assertThat(turn(session, "a.ts", MESSY).changed()).isEmpty();
      }
    }
  }
}
