import org.jspecify.annotations.NullMarked;

/** The dispatchers {@code treefmt} and {@code treefmt-nix}. It is a plugin, and exports nothing. */
@NullMarked
module dev.turnfmt.formatters.treefmt {
  requires static org.jspecify;
  requires dev.turnfmt.api;

  provides dev.turnfmt.api.Formatter with
      dev.turnfmt.formatters.treefmt.Treefmt,
      dev.turnfmt.formatters.treefmt.TreefmtNix;
}
