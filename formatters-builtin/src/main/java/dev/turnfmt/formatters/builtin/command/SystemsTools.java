package dev.turnfmt.formatters.builtin.command;

import static dev.turnfmt.api.Evidence.Role.LAYOUT;
import static dev.turnfmt.formatters.builtin.command.Catalogue.NODE_BIN;
import static dev.turnfmt.formatters.builtin.command.Catalogue.PLAIN_VENV_BIN;
import static dev.turnfmt.formatters.builtin.command.Catalogue.VENV_BIN;

import dev.turnfmt.api.Tool;
import dev.turnfmt.commands.CommandTool;
import dev.turnfmt.commands.FileTypes;
import dev.turnfmt.commands.Output;
import dev.turnfmt.commands.Program;
import dev.turnfmt.formatters.builtin.evidence.Signs;
import dev.turnfmt.formatters.builtin.lookup.FileNames;
import java.util.List;

/** The programs for the C family, Rust and Zig. */
final class SystemsTools {
  private static final FileTypes CLANG_TYPES =
      FileTypes.of(
              ".c .h .cc .cpp .cxx .c++ .hh .hpp .hxx .h++ .inc .inl .ipp .tpp .tcc .cppm .ixx")
          .or(".ino .m .mm .cu .cuh .hip .cl .glsl .vert .frag .hlsl .metal .proto .textproto")
          .or(".txtpb .java .cs .js .mjs .cjs .ts .json .td .sv .svh .v .vh");

  /** Without a config it applies its default style, as it does for a person. */
  static final Tool CLANG_FORMAT =
      CommandTool.of("clang-format", "install clang-format", VENV_BIN, PLAIN_VENV_BIN, NODE_BIN)
          .files(CLANG_TYPES)
          .anyEncoding()
          .stdin("--assume-filename={path}")
          .ignoredIf(Output::isSilent)
          .signs(
              Signs.of(LAYOUT, ".c .h .cc .cpp .cxx .hh .hpp .hxx")
                  .file(".clang-format", "_clang-format")
                  .preCommitHook("clang-format"))
          .formatter();

  /** On stdin it leaves child modules alone, and finds its config from the working directory. */
  static final Tool RUSTFMT =
      CommandTool.of("rustfmt", "run `rustup component add rustfmt`")
          .files(FileTypes.of(".rs"))
          .stdin("--color never")
          .fromOwnFolder()
          .perFile(Cargo::withEdition)
          .signs(
              Signs.of(LAYOUT, ".rs")
                  .file("rustfmt.toml", ".rustfmt.toml", Cargo.MANIFEST)
                  .preCommitHook("rustfmt", "cargo-fmt"))
          .formatter();

  static final Tool ZIG =
      CommandTool.of("zig", Program.of("zig", "install Zig").withVersion("version"))
          .files(FileTypes.of(".zig .zon"))
          .stdin("fmt --stdin")
          .perFile(
              (run, file) ->
                  FileNames.extension(file).equals("zon")
                      ? run.withArguments(List.of("--zon"))
                      : run)
          .signs(Signs.of(LAYOUT, ".zig .zon").file("build.zig", "build.zig.zon"))
          .formatter();

  private SystemsTools() {}
}
