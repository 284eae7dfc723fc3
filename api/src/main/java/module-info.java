import org.jspecify.annotations.NullMarked;

/** The interfaces that turnfmt plugins implement, and their values. */
@NullMarked
module dev.turnfmt.api {
  requires static org.jspecify;

  exports dev.turnfmt.api;
}
