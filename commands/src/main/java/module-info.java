import org.jspecify.annotations.NullMarked;

/**
 * Runs a formatter or linter that is described by a value, reads command lines and globs, and finds
 * the jars that builds pin. It is a library over the plugin API: the engine uses it for users'
 * commands, and the built-in plugin brings a copy of its own.
 */
@NullMarked
// Its users are compiled later, and the diff library has no module descriptor.
@SuppressWarnings({"module", "requires-automatic"})
module dev.turnfmt.commands {
  requires static org.jspecify;
  requires io.github.javadiffutils;
  requires dev.turnfmt.api;
  requires java.xml;
  requires tools.jackson.databind;
  requires tools.jackson.dataformat.toml;

  exports dev.turnfmt.commands to
      dev.turnfmt.engine,
      dev.turnfmt.formatters.builtin;
  exports dev.turnfmt.commands.builds to
      dev.turnfmt.engine,
      dev.turnfmt.formatters.builtin;
  exports dev.turnfmt.commands.jars to
      dev.turnfmt.engine,
      dev.turnfmt.formatters.builtin;
  exports dev.turnfmt.commands.syntax to
      dev.turnfmt.engine,
      dev.turnfmt.formatters.builtin;
}
