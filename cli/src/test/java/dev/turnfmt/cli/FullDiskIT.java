package dev.turnfmt.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.turnfmt.testing.Scratch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** In-place commands on a small file system that is mounted for the test alone. */
class FullDiskIT {
  private static final String CONTENT = "a line of text\n".repeat(8000);

  @RegisterExtension final Scratch scratch = new Scratch();

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          cat ../copy ../copy >$1 2>/dev/null; exit 1                    | $HOME/state
          cat ../copy ../copy >$1 2>/dev/null; exit 0                    | $HOME/state
          cat /dev/zero >>$1 2>/dev/null; exit 1                         | $PWD/disk/state
          echo cut >$1; cat /dev/zero >disk/more; rm disk/more; exit 1   | $HOME/state
          echo cut >$1; cat /dev/zero >disk/x 2>&-; rm disk/x; exit 1    | $HOME/state
          """)
  void aCommandThatRunsOutOfSpaceIsUndone(String command, String stateHome) {
    assertThat(formatOnASmallDisk(command, stateHome, stateHome.contains("disk") ? "320k" : "160k"))
        .contains("exit 1", "The disk is full");
    assertThat(scratch.read("after").equals(CONTENT)).as("the file is whole").isTrue();
  }

  @Test
  void aFileWhoseSpaceWasTakenFailsAndItsCopyIsNamed() throws IOException {
    String printed =
        formatOnASmallDisk("echo cut >$1; cat /dev/zero >disk/x; exit 1", "$HOME/state", "160k");
    Matcher copy = Pattern.compile("cannot be restored .* copy it back from (.*)").matcher(printed);
    assertThat(printed).contains("exit 1", "failed");
    assertThat(copy.find()).as(printed).isTrue();
    assertThat(Files.readString(Path.of(copy.group(1))).equals(CONTENT)).isTrue();
  }

  @Test
  void noCommandIsLetLooseOnADiskThatIsFullAlready() {
    assertThat(formatOnASmallDisk("echo cut >$1", "$HOME/state", "120k"))
        .contains("exit 1", "The disk is full");
    assertThat(scratch.calls("rewrite")).isEmpty();
  }

  private String formatOnASmallDisk(String command, String stateHome, String size) {
    assumeTrue(
        scratch.run("", List.of("unshare", "-rm", "true")).exitCode() == 0,
        "this system allows no mount namespace");
    scratch.script("rewrite", command);
    scratch.config("'formatters': {'r': {'command': ['rewrite']}}, 'chains': {'.md': ['r']}");
    scratch.write("../copy", CONTENT);
    String onASmallDisk =
        """
        mkdir disk && mount -t tmpfs -o size=%s tmpfs disk && cp ../copy disk/a.md || exit 9
        XDG_STATE_HOME=%s "$0" format disk/a.md
        echo "exit $?"; cp disk/a.md after
        """
            .formatted(size, stateHome);

    Scratch.Ran ran =
        scratch.run(
            "", List.of("unshare", "-rm", "sh", "-c", onASmallDisk, Turnfmt.LAUNCHER.toString()));

    return ran.stdout() + ran.stderr();
  }
}
