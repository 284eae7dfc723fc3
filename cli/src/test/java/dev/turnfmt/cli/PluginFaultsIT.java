package dev.turnfmt.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.turnfmt.api.Availability;
import dev.turnfmt.api.Context;
import dev.turnfmt.api.Diagnostic;
import dev.turnfmt.api.Formatter;
import dev.turnfmt.api.Linter;
import dev.turnfmt.api.Source;
import dev.turnfmt.api.TextFormatter;
import dev.turnfmt.testing.Scratch;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.ServiceLoader;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Installed plugins that throw, or that look for services as libraries do. */
class PluginFaultsIT {
  private static final String INSTALLED = "../home/.local/share/turnfmt/plugins/";

  @RegisterExtension final Scratch scratch = new Scratch();

  public static final class Buggy implements TextFormatter {
    @Override
    public String id() {
      return "buggy";
    }

    @Override
    public String format(String text, Path file, Context context) {
      throw new IllegalStateException("no table", new ArithmeticException("the root"));
    }
  }

  public static final class BuggyLinter implements Linter {
    @Override
    public String id() {
      return "buggy-lint";
    }

    @Override
    public List<Diagnostic> lint(List<Source> sources, Context context) {
      throw new NoClassDefFoundError("some/Library");
    }
  }

  /** It names no loader, so the thread's is asked. */
  public static final class Seeker implements TextFormatter {
    private final boolean foundWhenBuilt = findsItself();

    @Override
    public String id() {
      return "seeker";
    }

    @Override
    public Availability availability(Path file, Context context) {
      return findsItself() ? Availability.available() : Availability.missing("no provider");
    }

    @Override
    public String format(String text, Path file, Context context) {
      return foundWhenBuilt + " " + findsItself();
    }

    private static boolean findsItself() {
      return ServiceLoader.load(Formatter.class).stream().anyMatch(it -> it.type() == Seeker.class);
    }
  }

  @BeforeEach
  void install() throws IOException {
    scratch.write(
        INSTALLED + "own.jar",
        PluginJar.of("own", "1.0.0", "", Buggy.class, BuggyLinter.class, Seeker.class));
    scratch.write("a.txt", "a\n");
    scratch.write("b.txt", "b\n");
  }

  @Test
  void aCrashIsForThePersonAndItsStackIsInTheLog() {
    scratch.config("'chains': {'.txt': ['buggy']}");

    JsonNode report = format(1, "a.txt", "b.txt");

    assertThat(report.get("message").isNull()).as("%s", report).isTrue();
    assertThat(report.at("/failures/0/kind").asString()).isEqualTo("crash");
    assertThat(report.get("notices"))
        .map(JsonNode::asString)
        .containsExactly(
            """
            Plugin failed: buggy (crash) on a.txt, b.txt
              java.lang.IllegalStateException: no table
              Caused by: java.lang.ArithmeticException: the root
              Tell the plugin's author, with the stack from `turnfmt log`.\
            """);
    assertThat(Turnfmt.run(scratch, 0, "log").stdout())
        .containsSubsequence("no table", "Buggy.format(PluginFaultsIT.java:", "the root");
  }

  @Test
  void theTerminalShowsACrashOnce() {
    scratch.config("'chains': {'.txt': ['buggy']}");

    assertThat(Turnfmt.run(scratch, 1, "format", "--check", "a.txt").stderr())
        .containsOnlyOnce("no table")
        .doesNotContain("turnfmt log");
  }

  @Test
  void aLintersCrashIsInTheLogToo() {
    scratch.config("'chains': {'.txt': ['buggy-lint']}");

    JsonNode report = format(1, "a.txt");

    assertThat(report.get("message").isNull()).as("%s", report).isTrue();
    assertThat(report.at("/notices/0").asString()).contains("buggy-lint (crash)", "some/Library");
    assertThat(Turnfmt.run(scratch, 0, "log").stdout())
        .containsSubsequence("some/Library", "BuggyLinter.lint(PluginFaultsIT.java:");
  }

  @Test
  void theContextClassLoaderIsThePluginsOwn() {
    scratch.config("'chains': {'.txt': ['seeker']}");
    scratch.write("c.txt", "c\n");

    format(0, "a.txt");
    format(0, "b.txt", "c.txt");

    assertThat(List.of("a.txt", "b.txt", "c.txt")).map(scratch::read).containsOnly("true true");
  }

  @Test
  void aPluginFullOfDuplicatesIsOneNotice() throws IOException {
    scratch.write(
        INSTALLED + "twin.jar",
        PluginJar.of("twin", "1.0.0", "", Buggy.class, BuggyLinter.class, Seeker.class));
    scratch.config("'chains': {'.txt': ['seeker']}");

    assertThat(format(0, "a.txt").get("notices"))
        .singleElement()
        .asString()
        .contains("twin.jar: its formatter buggy and 2 more are left out");
  }

  private JsonNode format(int exitCode, String... files) {
    String[] arguments = ("format --json " + String.join(" ", files)).split(" ");
    return JsonMapper.shared().readTree(Turnfmt.run(scratch, exitCode, arguments).stdout());
  }
}
