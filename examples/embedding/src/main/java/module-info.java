import org.jspecify.annotations.NullMarked;

/** A host that embeds turnfmt. */
@NullMarked
module com.example.host {
  requires static org.jspecify;
  requires dev.turnfmt.engine;
}
