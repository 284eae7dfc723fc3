package dev.turnfmt.formatters.builtin.command;

import static dev.turnfmt.formatters.builtin.command.Catalogue.NODE_BIN;
import static dev.turnfmt.formatters.builtin.command.Catalogue.VENV_BIN;

import dev.turnfmt.api.Tool;
import dev.turnfmt.commands.CommandTool;
import dev.turnfmt.commands.FileTypes;
import dev.turnfmt.commands.Output;
import dev.turnfmt.commands.Program;
import dev.turnfmt.commands.Survey;
import dev.turnfmt.formatters.builtin.evidence.KnownTool;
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

  private static final String[] CMAKE_CONFIGS = {
    ".cmake-format",
    ".cmake-format.py",
    ".cmake-format.json",
    ".cmake-format.yaml",
    ".cmake-format.yml",
    "cmake-format.py",
    "cmake-format.json",
    "cmake-format.yaml",
    "cmake-format.yml"
  };

  /** Without a config it applies its default style, as it does for a person. */
  static final Tool CLANG_FORMAT =
      CommandTool.of(
              "clang-format",
              Program.of("clang-format", "install clang-format", VENV_BIN, NODE_BIN).since("12.0"))
          .files(CLANG_TYPES)
          .anyEncoding()
          .stdin("--assume-filename={path}")
          .survey(Survey.of("--dry-run --ferror-limit=1").maxKilobytes(512))
          .refusing("-i -n --files --dump-config --output-replacements-xml --cursor")
          .ignoredIf(Output::isSilent)
          .signs(Signs.of(KnownTool.CLANG_FORMAT).file(".clang-format", "_clang-format"))
          .formatter();

  /** Its flag for configs takes any number of values, which {@code --} ends. */
  static final Tool CMAKE_FORMAT =
      CommandTool.of(
              "cmake-format",
              Program.of("cmake-format", "run `pip install cmakelang`", VENV_BIN)
                  .since("0.6.13")
                  .findingConfigIn(CMAKE_CONFIGS))
          .files(FileTypes.of(".cmake CMakeLists.txt"))
          .stdin("-- -")
          .survey(Survey.of("--check --").maxKilobytes(64))
          .refusing("-i -o --outfile-path --dump --dump-config")
          .signs(Signs.of(KnownTool.CMAKE_FORMAT).file(CMAKE_CONFIGS))
          .formatter();

  /** On stdin it leaves child modules alone. */
  static final Tool RUSTFMT =
      CommandTool.of(
              "rustfmt",
              Program.of("rustfmt", "run `rustup component add rustfmt`")
                  .since("1.4.37")
                  .findingConfigIn(
                      "rustfmt.toml", ".rustfmt.toml", "rust-toolchain.toml", "rust-toolchain"))
          .files(FileTypes.of(".rs"))
          .stdin("--color never")
          .survey(
              Survey.of("--color never --check -l --config skip_children=true").maxKilobytes(1024))
          .refusing("--emit --backup -l --files-with-diff --print-config -v --verbose")
          .quirk(Exclusions.unless(Exclusions::byRustfmt))
          .perFile(Cargo::withEdition)
          .signs(Signs.of(KnownTool.RUSTFMT).file("rustfmt.toml", ".rustfmt.toml", Cargo.MANIFEST))
          .formatter();

  static final Tool ZIG =
      CommandTool.of("zig", Program.of("zig", "install Zig").withVersion("version").since("0.12"))
          .files(FileTypes.of(".zig .zon"))
          .stdin("fmt --stdin")
          .survey(Survey.of("fmt --check"))
          .before("0.14", older -> older.files(FileTypes.of(".zig")))
          .perFile(
              (run, file) ->
                  FileNames.extension(file).equals("zon")
                      ? run.withArguments(List.of("--zon"))
                      : run)
          .signs(Signs.of(KnownTool.ZIG).file("build.zig", "build.zig.zon"))
          .formatter();

  static final List<Tool> ALL = List.of(RUSTFMT, CLANG_FORMAT, CMAKE_FORMAT, ZIG);

  private SystemsTools() {}
}
