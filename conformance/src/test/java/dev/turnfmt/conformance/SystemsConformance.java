package dev.turnfmt.conformance;

import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

class SystemsConformance {
  @TestFactory
  Stream<DynamicTest> rustfmt() {
    return new Subject("rustfmt", "rustfmt", "rustfmt --edition 2021 \"$@\"")
        .sample(".rs", "// %s\nasync fn a(){b(\"%s\");}\n")
        .file("broken.rs", "fn (\n")
        .file("skipped.rs", "#![rustfmt::skip]\nfn  a(){}\n")
        .setting("Cargo.toml", "[package]\nedition = '2021'\n")
        .setting("pkg/rustfmt.toml", "tab_spaces = 2\nignore = ['other']\n")
        .tests();
  }

  @TestFactory
  Stream<DynamicTest> clangFormat() {
    return new Subject("clang-format", "clang-format", "clang-format -i \"$@\"")
        .sample(".c", "//%s\nchar  *a=\"%s\";\n")
        .setting(".clang-format-ignore", "third/*\n")
        .file("third/a.c", "int  a;\n")
        .setting("pkg/.clang-format", "PointerAlignment: Left\n")
        .tests();
  }

  @TestFactory
  Stream<DynamicTest> cmakeFormat() {
    return new Subject("cmake-format", "cmake-format", "cmake-format -i \"$@\"")
        .sample(".cmake", "# %s\nif(A)\nSET( b  \"%s\")\nendif()\n")
        .witness("CMakeLists.txt", "project( a )\n")
        .file("broken.cmake", "set(\"\n")
        .setting("pkg/.cmake-format.json", "{\"format\": {\"tab_size\": 4}}")
        .tests();
  }

  @TestFactory
  Stream<DynamicTest> zig() {
    return new Subject("zig", "zig", "zig fmt \"$@\"")
        .sample(".zig", "// %s\nconst a=\"%s\";\n")
        .file("broken.zig", "const =\n")
        .tests();
  }

  @TestFactory
  Stream<DynamicTest> ktlint() {
    return new Subject("ktlint", "ktlint", "ktlint --format \"$@\"")
        .sample(".kts", "// %s\nif(a){\nb( \"%s 100%\" )\n}\n")
        .witness("Thing.kt", "class  Thing\n")
        .file("Broken.kt", "fun (\n")
        .ignoring(".editorconfig", "root = true\n[vendor/**]\nktlint = disabled\n")
        .setting("pkg/.editorconfig", "[*]\nindent_size = 2\n")
        .tests();
  }
}
