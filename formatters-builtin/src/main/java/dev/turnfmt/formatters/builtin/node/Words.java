package dev.turnfmt.formatters.builtin.node;

import java.util.List;

/** Lets a long list of names be written as text. */
final class Words {
  private Words() {}

  static List<String> of(String text) {
    return text.isBlank() ? List.of() : List.of(text.strip().split("\\s+"));
  }
}
