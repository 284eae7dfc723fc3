package dev.turnfmt.conformance;

import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

class DataConformance {
  @TestFactory
  Stream<DynamicTest> taplo() {
    return new Subject("taplo", "taplo", "taplo fmt \"$@\"")
        .sample(".toml", "# %s\nb=\"%s\"\na=2\n")
        .file("broken.toml", "a = = 1\n")
        .ignoring("taplo.toml", "exclude = ['vendor/**']\n")
        .setting("pkg/.taplo.toml", "[formatting]\nreorder_keys = true\n")
        .tests();
  }

  @TestFactory
  Stream<DynamicTest> terraform() {
    return Stream.of("terraform", "tofu")
        .flatMap(
            tool ->
                new Subject(
                        "terraform",
                        tool,
                        "for f; do CHECKPOINT_DISABLE=1 " + tool + " fmt \"$f\"; done")
                    .sample(".tf", "# %s\na=\"%s\"\n")
                    .file("broken.tf", "a = {\n")
                    .witness("a.tfvars", "a=1\n")
                    .tests());
  }

  @TestFactory
  Stream<DynamicTest> yamlfmt() {
    return new Subject("yamlfmt", "yamlfmt", "yamlfmt -continue_on_error \"$@\"")
        .sample(".yaml", "# %s\na:\n      b:   \"%s\"\n")
        .file("broken.yaml", "a: [\n")
        .file("marked.yaml", "# !yamlfmt!:ignore\na:   1\n")
        .ignoring(".yamlfmt", "exclude: [vendor]\n")
        .ignoring("pkg/.yamlfmt", "exclude: [vendor]\nformatter:\n  indent: 4\n")
        .tests();
  }

  @TestFactory
  Stream<DynamicTest> buf() {
    return new Subject("buf", "buf", "for f; do buf format -w \"$f\"; done")
        .sample(".proto", "syntax=\"proto3\";\n// %s\nmessage  A{}\n")
        .file("broken.proto", "message {\n")
        .ignoring("buf.yaml", "version: v1\nbuild:\n  excludes: [vendor]\n")
        .ignoring("pkg/buf.yaml", "version: v1\nbuild:\n  excludes: [vendor]\n")
        .tests();
  }

  @TestFactory
  Stream<DynamicTest> treefmt() {
    return new Subject(
            "treefmt", "treefmt", "treefmt --no-cache --excludes=vendor/*,left.sh -- \"$@\"")
        .sample(".sh", "# %s\nif a;then\nb '%s'\nfi\n")
        .ignoring(
            "treefmt.toml",
            "excludes = ['vendor/*']\n"
                + "[formatter.shell]\n"
                + "command = 'shfmt'\n"
                + "options = ['-w']\n"
                + "includes = ['*.sh']\n")
        .file("left.sh", "a;b\n")
        .entry("{'args': ['--excludes=vendor/*,left.sh']}")
        .prepare((project, release) -> project.use("shfmt"))
        .tests();
  }
}
