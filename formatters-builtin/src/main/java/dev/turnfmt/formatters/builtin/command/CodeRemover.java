package dev.turnfmt.formatters.builtin.command;

import dev.turnfmt.api.Evidence;
import dev.turnfmt.formatters.builtin.evidence.Signs;

/** A program that may delete code. Only a person chooses one, so {@code init} finds no signs. */
abstract class CodeRemover extends StdinFormatter {
  CodeRemover(String id, Program program, FileTypes types) {
    super(id, program, types);
  }

  @Override
  public final boolean removesCode() {
    return true;
  }

  @Override
  final Signs signs() {
    return Signs.of(Evidence.Role.FIXER);
  }
}
