package dev.turnfmt.benchmarks.micro;

import static java.nio.charset.StandardCharsets.UTF_8;

/** Makes text with the line lengths and the variety of source code. */
final class SourceText {
  private SourceText() {}

  /** Returns exactly {@code size} bytes, which begin with a letter and differ from seed to seed. */
  static byte[] of(int size, int seed) {
    StringBuilder text = new StringBuilder(size + 200);
    for (int index = 0; text.length() < size; index++) {
      text.append("export function scale" + seed + "By" + index + "(values: number[]) {\n");
      text.append("  return values.map((value) => value * " + index + ");\n}\n\n");
    }
    return (text.substring(0, size - 1) + "\n").getBytes(UTF_8);
  }

  /** Returns the path of a file in a tree with 100 files to a folder. */
  static String path(int index) {
    return "src/module" + index / 100 + "/file" + index + ".ts";
  }

  /** Changes the first line, and would change it back. */
  static byte[] flipFirstLetter(byte[] content) {
    content[0] = (byte) (content[0] ^ ('a' - 'A'));
    return content;
  }
}
