package dev.turnfmt.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.turnfmt.testing.RealTools;
import dev.turnfmt.testing.Scratch;
import dev.turnfmt.testing.Scratch.Ran;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Runs the built distribution in a scratch project. For {@code *IT} tests. */
public final class Turnfmt {
  public static final Path HOME = RealTools.CHECKOUT.resolve("cli/target/turnfmt");
  public static final Path LAUNCHER = HOME.resolve("bin/turnfmt");

  private Turnfmt() {}

  public static List<String> command(String... args) {
    return Stream.concat(Stream.of(LAUNCHER.toString()), Stream.of(args)).toList();
  }

  /** Runs a command to its end, and insists on its exit code and on no stack trace. */
  public static Ran run(Scratch scratch, int exitCode, String... args) {
    return expect(exitCode, scratch.run("", command(args)));
  }

  /** Unpacks the plain archive in a folder, and returns the installation. */
  static Path unpack(Scratch scratch, Path folder) {
    String name = run(scratch, 0, "--version").stdout().strip().replace(' ', '-');
    String archive = HOME.resolveSibling(name + ".tar.gz").toString();
    expect(0, scratch.run("", List.of("tar", "-xzf", archive, "-C", folder.toString())));
    return folder.resolve(name);
  }

  /** Returns the process of the scratch project's daemon. */
  static ProcessHandle daemon(Scratch scratch) {
    String status = run(scratch, 0, "daemon", "status").stdout();
    assertThat(status).contains("is running");
    return ProcessHandle.of(Long.parseLong(status.replaceFirst("(?s)\\D*(\\d+).*", "$1")))
        .orElseThrow();
  }

  static Ran expect(int exitCode, Ran ran) {
    assertThat(ran.exitCode()).as("%s", ran).isEqualTo(exitCode);
    assertThat(ran.stderr()).doesNotContain("\tat ");
    return ran;
  }
}
