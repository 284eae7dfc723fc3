package dev.turnfmt.cli.hook;

/** What a hook can hold back. */
enum Hold {
  COMMIT("Held the commit, so that the agent can mend new errors."),
  END_OF_RUN("Asked for one more turn, so that the agent can mend new errors.");

  final String notice;

  Hold(String notice) {
    this.notice = notice;
  }
}
