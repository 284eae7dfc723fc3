package dev.turnfmt.packaging;

import java.util.List;
import java.util.stream.Stream;

/** The JVM flags that google-java-format needs. */
final class JavacExports {
  private JavacExports() {}

  static List<String> flags(boolean onModulePath) {
    String reader = onModulePath ? "com.google.googlejavaformat" : "ALL-UNNAMED";
    return Stream.of("api", "code", "file", "parser", "tree", "util")
        .map(name -> "--add-exports=jdk.compiler/com.sun.tools.javac." + name + "=" + reader)
        .toList();
  }
}
