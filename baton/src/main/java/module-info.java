import org.jspecify.annotations.NullMarked;

/** Review loops over headless coding agents. Its interface is the command line. */
@NullMarked
@SuppressWarnings("module") // The command line is compiled later.
module dev.turnfmt.baton {
  requires static org.jspecify;
  requires dev.turnfmt.platform;
  requires org.snakeyaml.engine;
  requires tools.jackson.databind;
  requires tools.jackson.dataformat.toml;

  exports dev.turnfmt.baton.changes to
      dev.turnfmt.cli;
  exports dev.turnfmt.baton.definition to
      dev.turnfmt.cli;
  exports dev.turnfmt.baton.loop to
      dev.turnfmt.cli;
  exports dev.turnfmt.baton.runner to
      dev.turnfmt.cli;
  exports dev.turnfmt.baton.store to
      dev.turnfmt.cli;
}
