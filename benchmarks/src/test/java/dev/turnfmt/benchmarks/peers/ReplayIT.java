package dev.turnfmt.benchmarks.peers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.turnfmt.testing.RealTools;
import dev.turnfmt.testing.Scratch;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import picocli.CommandLine;

class ReplayIT {
  @RegisterExtension final Scratch history = new Scratch();

  @Test
  void itCountsEditsToLegacyFilesAndTheLinesJoinedToThem() {
    RealTools.program("ruff");
    for (String version :
        List.of(
            "f(1)\n",
            "a  = 1\nf(\n    1\n)\n",
            "a  = 1\nf(\n    2\n)\n",
            "a  = 1\nf(\n    2\n)\nb = 2\n")) {
      history.write("a.py", version);
      history.commit();
    }
    StringWriter out = new StringWriter();

    new CommandLine(new Replay())
        .setOut(new PrintWriter(out))
        .execute(history.root.toString(), "*.py", "ruff");

    assertThat(out.toString())
        .isEqualToIgnoringNewLines(
            "2 commits: 2 lines edited, 2 foreign; formatted 1 of 2 files, 1 of the 1 with an"
                + " untidy edit, and 1 of 1 untidy lines");
  }
}
