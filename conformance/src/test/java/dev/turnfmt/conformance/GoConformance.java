package dev.turnfmt.conformance;

import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

class GoConformance {
  private static Subject subject(String id, String tool) {
    return new Subject(id, tool, id + " -w \"$@\"")
        .sample(".go", "package a\nimport \"os\"\n//%s\nvar  b=\"%s\"\nconst c=0755\n")
        .file("broken.go", "package a\nfunc (\n")
        .file("fragment.go", "var  a=1\n")
        .setting("go.mod", "module example.com/a\n\ngo 1.12\n")
        .setting("pkg/go.mod", "module example.com/b\n\ngo 1.21\n")
        .prepare((project, release) -> project.use("go"));
  }

  @TestFactory
  Stream<DynamicTest> gofmt() {
    return subject("gofmt", "go").tests();
  }

  @TestFactory
  Stream<DynamicTest> gofumpt() {
    return subject("gofumpt", "gofumpt").tests();
  }

  @TestFactory
  Stream<DynamicTest> goimports() {
    return subject("goimports", "goimports").tests();
  }
}
