package dev.turnfmt.formatters.builtin.command;

import dev.turnfmt.api.Command;
import dev.turnfmt.api.CommandResult;
import dev.turnfmt.api.Context;
import dev.turnfmt.api.Evidence;
import dev.turnfmt.api.Source;
import dev.turnfmt.formatters.builtin.evidence.Signs;
import dev.turnfmt.formatters.builtin.lookup.Installation;
import java.nio.file.Path;

/** {@code clang-format}. Without a config it applies its default style, as it does for a person. */
final class ClangFormat extends StdinFormatter {
  ClangFormat() {
    super(
        "clang-format",
        Program.of(
            "clang-format", "install clang-format", ".venv/bin", "venv/bin", Program.NODE_BIN),
        FileTypes.of(
                ".c .h .cc .cpp .cxx .c++ .hh .hpp .hxx .h++ .inc .inl .ipp .tpp .tcc .cppm .ixx"
                    + " .ino")
            .or(".m .mm .cu .cuh .hip .cl .glsl .vert .frag .hlsl .metal .proto .textproto .txtpb")
            .or(".java .cs .js .mjs .cjs .ts .json .td .sv .svh .v .vh"));
  }

  @Override
  public boolean acceptsAnyEncoding() {
    return true;
  }

  @Override
  Command command(Installation tool, Path file, Context context) {
    return tool.command("--assume-filename=" + file);
  }

  @Override
  boolean ignored(Source source, CommandResult result) {
    return printedNothing(source, result);
  }

  @Override
  Signs signs() {
    return Signs.of(Evidence.Role.LAYOUT, ".c", ".h", ".cc", ".cpp", ".cxx", ".hh", ".hpp", ".hxx")
        .file(".clang-format", "_clang-format")
        .preCommitHook("clang-format");
  }
}
