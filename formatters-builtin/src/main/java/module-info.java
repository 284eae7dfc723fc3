import org.jspecify.annotations.NullMarked;

/** The tools that come with turnfmt. It is a plugin like any other, and exports nothing. */
@NullMarked
@SuppressWarnings("requires-automatic") // Two libraries have no module descriptor.
module dev.turnfmt.formatters.builtin {
  requires static jdk.compiler;
  requires static org.jspecify;
  requires com.google.googlejavaformat;
  requires dev.turnfmt.api;
  requires dev.turnfmt.commands;
  requires ec4j.core;
  requires java.xml;
  requires org.snakeyaml.engine;
  requires tools.jackson.databind;
  requires tools.jackson.dataformat.toml;

  provides dev.turnfmt.api.ToolSet with
      dev.turnfmt.formatters.builtin.BuiltinTools;
}
