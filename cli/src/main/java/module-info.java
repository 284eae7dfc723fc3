import org.jspecify.annotations.NullMarked;

/** The {@code turnfmt} command. It exports nothing. */
@NullMarked
open module dev.turnfmt.cli {
  requires static org.jspecify;
  requires dev.turnfmt.baton;
  requires dev.turnfmt.engine;
  requires dev.turnfmt.platform;
  requires info.picocli;
  requires io.github.javadiffutils;
  requires tools.jackson.databind;
  requires tools.jackson.dataformat.toml;
}
