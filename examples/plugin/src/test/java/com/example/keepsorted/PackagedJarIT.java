package com.example.keepsorted;

import dev.turnfmt.testkit.PluginJarTester;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** Tests the jar that users install, apart from the same classes on this test's class path. */
class PackagedJarIT {
  private final PluginJarTester jar = PluginJarTester.of(Path.of("target/keep-sorted.jar"));

  @Test
  void loadsWithAllThatItShouldContribute() {
    jar.assertLoads();
    jar.assertContributes(
        "formatter keep-sorted", "chain step untilStable", "change detector trimmed-lines");
  }

  @Test
  void itsToolsWork() {
    String before = "# keep-sorted start\nb\na\n# keep-sorted end\n";
    String after = "# keep-sorted start\na\nb\n# keep-sorted end\n";
    jar.formatter("keep-sorted").assertFormats("a.txt", before, after);
    jar.chainStep("untilStable").withMember("keep-sorted").assertFormats("a.txt", before, after);
  }
}
