package dev.turnfmt.testkit;

import java.util.List;

/** A file, and what the subject is to make of its text. */
record Sample<T>(String path, String text, T expected) {
  Sample<T> at(String otherPath) {
    return new Sample<>(otherPath, text, expected);
  }

  static <T> List<String> paths(List<Sample<T>> samples) {
    return samples.stream().map(Sample::path).toList();
  }
}
