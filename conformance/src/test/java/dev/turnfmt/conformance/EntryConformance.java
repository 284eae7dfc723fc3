package dev.turnfmt.conformance;

import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** The keys of a built-in's entry do what the same words do for the tool's own command. */
class EntryConformance {
  @TestFactory
  Stream<DynamicTest> aWorkingDirectoryDoesNotHideAFilesOwnConfig() {
    return new Subject("rustfmt", "rustfmt", "rustfmt --edition 2018 \"$@\"")
        .entry("{'cwd': '.', 'args': ['--edition', '2018']}")
        .sample(".rs", "// %s\nfn a(){b();}\n")
        .setting("Cargo.toml", "[package]\nedition = '2021'\n")
        .setting("pkg/rustfmt.toml", "tab_spaces = 2\n")
        .tests();
  }

  @TestFactory
  Stream<DynamicTest> aConfigIsFoundFromEachPackage() {
    return Stream.of(
            new Subject("black", "black", "black --config \"$ROOT/tools/a.toml\" \"$@\"")
                .entry("{'args': ['--config', 'tools/a.toml']}")
                .sample(".py", "a='%s'\n")
                .setting("tools/a.toml", "[tool.black]\nskip-string-normalization = true\n")
                .setting("pkg/pyproject.toml", ""),
            new Subject(
                    "cmake-format", "cmake-format", "cmake-format -c \"$ROOT/a.json\" -i \"$@\"")
                .entry("{'args': ['-c', 'a.json']}")
                .sample(".cmake", "# %s\nif(A)\nset(b)\nendif()\n")
                .setting("a.json", "{\"format\": {\"tab_size\": 7}}"))
        .flatMap(
            subject ->
                subject
                    .prepare((project, release) -> project.env.put("ROOT", project.root.toString()))
                    .tests());
  }

  @TestFactory
  Stream<DynamicTest> aNamedConfigDoesNotHideAPackagesIgnoreFile() {
    return new Subject("prettier", "prettier", "prettier --config \"$ROOT/a.yaml\" --write \"$@\"")
        .entry("{'args': ['--config', 'a.yaml']}")
        .prepare((project, release) -> project.env.put("ROOT", project.root.toString()))
        .sample(".ts", "let   a = '%s'\n")
        .setting("a.yaml", "semi: false\n")
        .ignoring("pkg/.prettierignore", "vendor\n")
        .tests();
  }

  @TestFactory
  Stream<DynamicTest> aSwitchThatTurnfmtPassesAnywayDoesNoHarm() {
    return new Subject("ruff", "ruff", "ruff format --no-cache --force-exclude \"$@\"")
        .entry("{'args': ['--force-exclude']}")
        .sample(".py", "a='%s'\n")
        .tests();
  }
}
