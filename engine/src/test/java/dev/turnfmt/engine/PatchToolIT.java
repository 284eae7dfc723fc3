package dev.turnfmt.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Tools whose input is an {@code apply_patch} envelope. */
class PatchToolIT extends EngineCase {
  private static final String TOOL =
      "'customMutationTools': [{'toolName': 'patcher', 'patchField': 'args.patch'}]";
  private static final String LEGACY = "k  = 0\nl  = 0\n";
  private static final String PATCH =
      """
      *** Begin Patch
      *** Add File: @scope/added.ts
      +*** Add File: quoted.ts
      *** Delete File: deleted.ts
      *** Update File: updated.ts\s
      @@
       *** Update File: quoted.ts
      *** Update File: old.ts
      *** Move to: new name.ts
      *** End Patch
      """;

  private static ToolUse patch(Object envelope) {
    return ToolUse.of("1", "patcher", Map.of("args", Map.of("patch", envelope)));
  }

  private Report apply(String envelope, String earlier, String added) {
    List.of("updated.ts", "old.ts", "deleted.ts", "quoted.ts")
        .forEach(file -> project.write(file, earlier));
    Session session = open();
    session.toolCall(patch(envelope));
    project.sh("rm old.ts deleted.ts");
    List.of("@scope/added.ts", "updated.ts", "new name.ts")
        .forEach(file -> project.write(file, earlier + added));
    session.toolResult(patch(envelope), "", false);
    return session.flush();
  }

  @ParameterizedTest
  @ValueSource(strings = {"\n", "\r\n"})
  void onlyTheFilesThatItLeavesAreQueued(String lineEnd) {
    config("'.ts': ['tidy']", "", TOOL);
    Report report = apply(PATCH.replace("\n", lineEnd), LEGACY, MESSY);
    assertThat(report.changed()).containsExactly("@scope/added.ts", "new name.ts", "updated.ts");
    assertThat(report.skipped()).isEmpty();
  }

  @Test
  void anUpdatedOrMovedFileStaysLegacy() {
    config("'.ts': ['tidy']", "", TOOL, "'legacyFiles': 'edited-lines'");
    apply(PATCH, LEGACY, MESSY);
    assertThat(project.read("updated.ts")).isEqualTo(LEGACY + TIDY);
    assertThat(project.read("new name.ts")).isEqualTo(LEGACY + TIDY);
    assertThat(project.read("@scope/added.ts")).isEqualTo(squeeze(LEGACY) + TIDY);
  }

  @Test
  void anUpdatedOrMovedFileKeepsItsOldFindingsUntold() {
    project.script("lint", "grep -Hn bad \"$@\"; exit 0");
    config("'.ts': ['lint']", "", TOOL, "'linters': {'lint': {'command': ['lint']}}");
    assertThat(apply(PATCH, "bad before\n", "bad now\n").diagnostics())
        .filteredOn(finding -> finding.message().equals("bad before"))
        .map(Report.Finding::path)
        .containsExactly("@scope/added.ts");
  }

  @Test
  void aFailedCallOrAnInputWithoutAnEnvelopeQueuesNothing() {
    config("'.ts': ['tidy']", "", TOOL);
    project.write("updated.ts", MESSY);
    Session session = open();
    session.toolResult(patch(PATCH), "", true);
    List.of(7, "updated.ts", "*** Add File: ", "*** Update File: \0\n*** Move to: \0")
        .forEach(input -> session.toolResult(patch(input), "", false));
    Report report = session.flush();
    assertThat(report.changed()).isEmpty();
    assertThat(report.skipped()).isEmpty();
  }
}
