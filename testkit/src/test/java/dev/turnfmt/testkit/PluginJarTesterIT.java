package dev.turnfmt.testkit;

import static dev.turnfmt.testkit.Rejections.assertRejected;

import dev.turnfmt.api.Tool;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PluginJarTesterIT {
  private static final String FORMATTER_AND_STEP =
      "provides dev.turnfmt.api.Formatter with com.loud.Loud;"
          + " provides dev.turnfmt.api.ChainStep with com.loud.Loud.Step;";
  private static final String LINTER = " provides dev.turnfmt.api.Linter with com.loud.Loud.Quiet;";

  @TempDir Path folder;
  private PluginBuild build;

  @BeforeEach
  void compile() {
    build = new PluginBuild(folder);
  }

  @Test
  void acceptsASoundJarWithOrWithoutAModule() {
    build.packaged().assertLoads();
    build.declareModule(FORMATTER_AND_STEP + LINTER);
    build.packaged().assertLoads();
  }

  @Test
  void comparesWhatItContributes() {
    PluginJarTester jar = build.packaged();
    jar.assertContributes("linter quiet", "formatter loud", "chain step loud");
    assertRejected(() -> jar.assertContributes("formatter loud"), "but was", "linter quiet");
  }

  @Test
  void runsTheOtherTestersOnItsTools() {
    PluginJarTester jar = build.packaged();
    jar.formatter("loud").assertKeepsContract(".txt", Shout.EXAMPLES);
    jar.linter("quiet").assertClean("a.txt", "a");
    jar.chainStep("loud").withMember("loud").assertFormats("a.txt", "a", "A");
  }

  @Test
  void findsTheToolsOfACatalogue() {
    build.add(PluginBuild.SERVICES + "ToolSet", "com.loud.Loud$Declared");
    PluginJarTester jar = build.packaged();
    jar.assertContributes("formatter cat", "formatter loud", "linter quiet", "chain step loud");
    jar.formatter("cat").assertUnchanged("a.txt", "a");
  }

  @Test
  void takesAClassFromTheJarThoughTheClassPathHasItToo() {
    build.addClass(
        "ProvidedTools.java",
        """
        package dev.turnfmt.testkit;
        import dev.turnfmt.api.*;
        public class ProvidedTools implements TextFormatter {
          public String id() { return "shout"; }
          public String format(String text, java.nio.file.Path file, Context context) {
            return "from the jar";
          }
        }
        """);
    build.add(PluginBuild.SERVICES + "Formatter", ProvidedTools.class.getName());
    PluginJarTester jar = build.packaged();
    jar.assertLoads();
    jar.formatter("shout").assertFormats("a.txt", "a", "from the jar");
  }

  @Test
  void hidesTheTestsClassPath() {
    PluginJarTester jar = build.packaged();
    jar.formatter("loud")
        .withOption("needs", Test.class.getName())
        .assertFails("a.txt", "a", "it sees no org.junit");
    assertRejected(
        () -> jar.formatter("shout").assertUnchanged("a.txt", "A"),
        "has no formatter shout",
        "formatter loud");
  }

  @Test
  void rejectsAMissingLibraryUnlessItIsOptional() throws IOException {
    Files.delete(build.library);
    PluginJarTester jar = build.packaged();
    assertRejected(
        jar::assertLoads,
        "com/loud/Loud.class needs org.caps.Caps",
        "put its library in " + build.library.getParent());
    assertRejected(() -> jar.formatter("loud").assertFormats("a.txt", "a", "A"), "org/caps/Caps");
    jar.withOptionalPackage("org.caps").assertLoads();
  }

  @Test
  void rejectsACopyOfTheApi() throws IOException {
    try (InputStream tool = Tool.class.getResourceAsStream("Tool.class")) {
      Path api = Files.createDirectories(build.classes.resolve("dev/turnfmt/api"));
      Files.copy(tool, api.resolve("Tool.class"));
    }
    PluginJarTester jar = build.packaged();
    Files.copy(folder.resolve("loud-1.0.0.jar"), build.library.resolveSibling("api.jar"));
    assertRejected(
        jar::assertLoads, "loud-1.0.0.jar holds a copy", "api.jar holds a copy", "provided");
  }

  @Test
  void rejectsServicesThatDisagreeWithTheModule() throws IOException {
    build.declareModule(FORMATTER_AND_STEP);
    Files.delete(build.classes.resolve(PluginBuild.SERVICES + "ChainStep"));
    assertRejected(
        build.packaged()::assertLoads,
        "module-info.java lacks \"provides dev.turnfmt.api.Linter with com.loud.Loud$Quiet\"",
        "META-INF/services lacks \"provides dev.turnfmt.api.ChainStep with com.loud.Loud$Step\"");
  }

  @Test
  void rejectsAServiceThatNothingReadsAndAProviderThatIsNotThere() {
    build.add(PluginBuild.SERVICES + "TextFormatter", "com.loud.Loud");
    build.add(PluginBuild.SERVICES + "Linter", "com.loud.Gone");
    assertRejected(
        build.packaged()::assertLoads,
        "nothing reads " + PluginBuild.SERVICES + "TextFormatter",
        "com.loud.Gone");
  }

  @Test
  void rejectsAFaultyManifest() {
    build.manifest.put("Plugin-Requires", ">=99.0.0");
    assertRejected(build.packaged()::assertLoads, "requires turnfmt >=99.0.0");
    build.manifest.clear();
    assertRejected(
        build.packaged()::assertLoads, "Plugin-Id: ", "Plugin-Version: ", "Plugin-Requires: ");
  }

  @Test
  void rejectsWhatIsNoJar() {
    assertRejected(
        PluginJarTester.of(folder.resolve("absent.jar"))::assertLoads, "package the plugin first");
    assertRejected(
        PluginJarTester.of(folder.resolve("Loud.java"))::assertLoads, "cannot be read as a jar");
  }
}
