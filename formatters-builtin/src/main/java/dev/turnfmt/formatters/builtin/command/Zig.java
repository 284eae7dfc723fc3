package dev.turnfmt.formatters.builtin.command;

import dev.turnfmt.api.Command;
import dev.turnfmt.api.Context;
import dev.turnfmt.api.Evidence;
import dev.turnfmt.formatters.builtin.evidence.Signs;
import dev.turnfmt.formatters.builtin.lookup.FileNames;
import dev.turnfmt.formatters.builtin.lookup.Installation;
import java.nio.file.Path;
import java.util.List;

/** {@code zig fmt}. */
final class Zig extends StdinFormatter {
  Zig() {
    super(
        "zig",
        new Program(List.of("zig"), List.of(), "install Zig", "version"),
        FileTypes.of(".zig .zon"));
  }

  @Override
  Command command(Installation tool, Path file, Context context) {
    return tool.command("fmt", "--stdin")
        .withArguments(FileNames.extension(file).equals("zon") ? List.of("--zon") : List.of());
  }

  @Override
  Signs signs() {
    return Signs.of(Evidence.Role.LAYOUT, ".zig", ".zon").file("build.zig", "build.zig.zon");
  }
}
