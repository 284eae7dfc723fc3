package dev.turnfmt.formatters.builtin.command;

import dev.turnfmt.api.Command;
import dev.turnfmt.api.Context;
import dev.turnfmt.api.Evidence;
import dev.turnfmt.formatters.builtin.evidence.Signs;
import dev.turnfmt.formatters.builtin.lookup.Installation;
import java.nio.file.Path;

/** {@code stylua}. */
final class Stylua extends StdinFormatter {
  Stylua() {
    super(
        "stylua",
        Program.of("stylua", "run `cargo install stylua`", Program.NODE_BIN),
        FileTypes.of(".lua .luau .rockspec .luacheckrc").orScriptsOf("lua luajit luau"));
  }

  @Override
  Command command(Installation tool, Path file, Context context) {
    return tool.command("--respect-ignores", "--stdin-filepath", file.toString(), "-");
  }

  @Override
  Signs signs() {
    return Signs.of(Evidence.Role.LAYOUT, ".lua", ".luau")
        .file("stylua.toml", ".stylua.toml", ".styluaignore")
        .preCommitHook("stylua", "stylua-system", "stylua-github")
        .npmDependency("@johnnymorganz/stylua-bin");
  }
}
