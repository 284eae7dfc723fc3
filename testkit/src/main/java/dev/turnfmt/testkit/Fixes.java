package dev.turnfmt.testkit;

/** The advice for those breaches that can show in more than one way. */
final class Fixes {
  static final String WROTE_SOURCE =
      "Only the engine may write a file that is being worked on: return the new content, and run a"
          + " program that rewrites files through Context.runInPlace.";
  static final String WROTE_OTHER_FILE =
      "A plugin writes no other file: keep caches and scratch files in Context.cacheFolder.";
  static final String PROCESS_IN_AVAILABILITY =
      "That is asked on every flush: look with Context.which and Context.nearest, and leave a check"
          + " of the version to oldestVersion() and version().";
  static final String SHARED_STATE =
      "One instance serves every session and project: keep what belongs to a call in local"
          + " variables, and key a cache by the absolute path of what it was read from.";

  private Fixes() {}
}
