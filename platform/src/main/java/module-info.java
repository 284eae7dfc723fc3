import org.jspecify.annotations.NullMarked;

/** What turnfmt needs of the operating system: files, folders and processes. It is no API. */
@NullMarked
@SuppressWarnings("module") // Its users are compiled later.
module dev.turnfmt.platform {
  requires static org.jspecify;

  exports dev.turnfmt.platform to
      dev.turnfmt.baton,
      dev.turnfmt.cli,
      dev.turnfmt.engine;
}
