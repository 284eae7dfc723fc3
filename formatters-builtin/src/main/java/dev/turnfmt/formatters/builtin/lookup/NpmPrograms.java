package dev.turnfmt.formatters.builtin.lookup;

import dev.turnfmt.commands.Program;

/** Finds the programs that npm packages bring. */
public final class NpmPrograms {
  private NpmPrograms() {}

  /** Describes a program of an npm package, which may also be on the {@code PATH}. */
  public static Program program(String name, String npmPackage) {
    return Program.of(name, "run `npm install --save-dev " + npmPackage + "`", "node_modules/.bin");
  }
}
