package dev.turnfmt.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.turnfmt.api.Context;
import dev.turnfmt.api.TextFormatter;
import dev.turnfmt.cli.UserPluginIT.Noisy;
import dev.turnfmt.testing.RealTools;
import dev.turnfmt.testing.Scratch;
import dev.turnfmt.testing.Scratch.Ran;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import tools.jackson.core.json.PackageVersion;

class PluginsIT {
  private static final String INSTALLED = "../home/.local/share/turnfmt/plugins/";

  @RegisterExtension final Scratch scratch = new Scratch();

  /** Writes the version of the Jackson that it sees. */
  public static final class JacksonProbe implements TextFormatter {
    @Override
    public String id() {
      return "probe";
    }

    @Override
    public String format(String text, Path file, Context context) {
      try {
        return PackageVersion.VERSION.toString();
      } catch (NoClassDefFoundError e) {
        return "no Jackson";
      }
    }
  }

  public static final class Unbuildable implements TextFormatter {
    public Unbuildable() {
      throw new IllegalStateException("no licence key");
    }

    @Override
    public String id() {
      return "unbuildable";
    }

    @Override
    public String format(String text, Path file, Context context) {
      return text;
    }
  }

  @Test
  void theExampleIsAddedChosenByInitUsedAndRemoved() {
    Path jar = RealTools.CHECKOUT.resolve("examples/plugin/target/keep-sorted.jar");
    scratch.write("a.txt", "# keep-sorted start\nb\na\n# keep-sorted end\n");

    assertThat(plugins(0, "add", jar.toString()).stdout())
        .contains(
            "keep-sorted 1.0.0",
            "formatter keep-sorted",
            "chain step untilStable",
            "change detector trimmed-lines");
    Turnfmt.run(scratch, 0, "init");
    Turnfmt.run(scratch, 0, "format", "a.txt");
    assertThat(scratch.read("a.txt")).contains("a\nb\n");

    plugins(0, "remove", "keep-sorted");
    assertThat(scratch.path(INSTALLED)).isEmptyDirectory();
  }

  @Test
  void aLenientDetectorHidesNoChangeFromThePerson() {
    plugins(
        0, "add", RealTools.CHECKOUT.resolve("examples/plugin/target/keep-sorted.jar").toString());
    scratch.config("'changeDetector': 'trimmed-lines', 'chains': {'.txt': ['editorconfig']}");
    scratch.write(".editorconfig", "root = true\n[*]\ntrim_trailing_whitespace = true\n");
    scratch.write("a.txt", "a  \n");

    assertThat(Turnfmt.run(scratch, 1, "format", "--check", "--diff").stdout()).contains("+a\n");
    assertThat(Turnfmt.run(scratch, 0, "format").stderr()).contains("1 file changed");
    assertThat(scratch.read("a.txt")).isEqualTo("a\n");
  }

  @Test
  void aPluginSeesItsOwnJacksonOrNone() throws IOException {
    scratch.config("'chains': {'.txt': ['probe']}");
    scratch.write("a.txt", "?");
    scratch.write("one/any name.jar", PluginJar.of("probe", "1.0.0", "", JacksonProbe.class));
    scratch.link(
        scratch.path("one/probe/jackson.jar"),
        RealTools.CHECKOUT.resolve("cli/target/test-jars/jackson-core-3.0.0.jar"));
    plugins(0, "add", "one/any name.jar");
    Turnfmt.run(scratch, 0, "format", "a.txt");
    assertThat(scratch.read("a.txt"))
        .isEqualTo("3.0.0")
        .isNotEqualTo(PackageVersion.VERSION.toString());

    scratch.write("two.jar", PluginJar.of("probe", "2.0.0", "", JacksonProbe.class));
    plugins(0, "add", "two.jar");
    Turnfmt.run(scratch, 0, "format", "a.txt");
    assertThat(scratch.read("a.txt")).isEqualTo("no Jackson");
    assertThat(scratch.path(INSTALLED).toFile().list()).containsExactly("probe.jar");
  }

  @Test
  void eachBrokenPluginIsANoticeAndTheOthersLoad() throws IOException {
    scratch.write(INSTALLED + "a.jar", "no zip");
    scratch.write(
        INSTALLED + "b.jar", PluginJar.of("b", "1.0.0", "Plugin-Requires: >=99.0.0", Noisy.class));
    scratch.write(
        INSTALLED + "c.jar",
        PluginJar.of("c", "1.0.0", "Plugin-Dependencies: absent", Noisy.class));
    scratch.write(
        INSTALLED + "d.jar", PluginJar.of("d", "1.0.0", "", Unbuildable.class, Noisy.class));
    scratch.write(INSTALLED + "e.jar", PluginJar.of("d", "2.0.0", "", Noisy.class));
    scratch.write(INSTALLED + "f.jar", PluginJar.of("f", "1.0.0", "", Noisy.class));
    scratch.config("'chains': {'.txt': ['noisy']}");
    scratch.write("a.txt", "quiet\n");
    String[] reasons = {
      "it cannot be loaded (zip",
      "requires turnfmt >=99.0.0",
      "cannot depend on each other",
      "no licence key",
      "its id is a duplicate",
      "its formatter noisy is left out"
    };

    assertThat(Turnfmt.run(scratch, 0, "format", "a.txt").stderr()).contains(reasons);
    assertThat(scratch.read("a.txt")).isEqualTo("QUIET\n");

    Ran list = plugins(0, "list");
    assertThat(list.stdout()).contains(reasons).contains("(bundled)", "formatter prettier");
    assertThat(list.stderr()).contains("6 plugins need attention");
  }

  @Test
  void aRefusedJarChangesNothing() throws IOException {
    byte[] working = PluginJar.of("mine", "1.0.0", "", Noisy.class);
    Path installed = scratch.write(INSTALLED + "mine.jar", working);
    Map<String, byte[]> jarByReason =
        Map.of(
            "cannot be loaded", new byte[] {1, 2, 3},
            "provides nothing", PluginJar.of("mine", "2.0.0", ""),
            "no licence key", PluginJar.of("mine", "2.0.0", "", Unbuildable.class),
            "upgrade turnfmt",
                PluginJar.of("mine", "2.0.0", "Plugin-Requires: 99.0.0", Noisy.class),
            "id of a bundled plugin", PluginJar.of("builtin", "2.0.0", "", Noisy.class),
            "needs a Plugin-Id", PluginJar.of("../mine", "2.0.0", "", Noisy.class),
            "duplicate", PluginJar.of("rival", "1.0.0", "", Noisy.class));

    jarByReason.forEach(
        (reason, jar) -> {
          scratch.write("new.jar", jar);
          assertThat(plugins(2, "add", "new.jar").stderr()).contains(reason);
        });

    assertThat(installed).hasBinaryContent(working);
    assertThat(scratch.path(INSTALLED).toFile().list()).containsExactly("mine.jar");
  }

  @Test
  void removeTakesOnlyWhatThePersonAdded() {
    Path outside = scratch.write(INSTALLED + "../outside.jar", "kept");
    scratch.write(INSTALLED + "...jar", "no zip");
    scratch.write(INSTALLED + "broken.jar", "no zip");
    scratch.write(INSTALLED + "broken/library.jar", "no zip");

    assertThat(plugins(2, "remove", "builtin").stderr()).contains("bundled");
    assertThat(plugins(2, "remove", "../outside").stderr()).contains("no plugin is called");
    plugins(0, "remove", "broken.jar");
    plugins(0, "remove", "...jar");

    assertThat(outside).exists();
    assertThat(scratch.path(INSTALLED)).isEmptyDirectory();
  }

  private Ran plugins(int exitCode, String... args) {
    return Turnfmt.run(
        scratch,
        exitCode,
        Stream.concat(Stream.of("plugins"), Stream.of(args)).toArray(String[]::new));
  }
}
