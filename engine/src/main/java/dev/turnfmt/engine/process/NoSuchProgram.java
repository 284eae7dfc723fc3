package dev.turnfmt.engine.process;

import java.io.IOException;

/** A program's file is there and the system cannot start it, as when its interpreter is gone. */
public final class NoSuchProgram extends IOException {
  private static final long serialVersionUID = 1L;

  NoSuchProgram(String program, IOException cause) {
    super(program + " names an interpreter that is not there; install the tool again", cause);
  }
}
