package dev.turnfmt.engine.select;

import java.nio.ByteBuffer;
import java.util.Locale;
import java.util.Optional;

/** Knows by the head of its content a file that a program wrote. */
final class ContentKinds {
  private static final int MAX_QUOTED = 80;

  private ContentKinds() {}

  static Optional<Exemption> of(String fileName, ByteBuffer content) {
    String extension = fileName.substring(fileName.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
    // Linkers and web servers have hand-written maps, which are not JSON.
    if (extension.equals("map") && content.limit() > 0 && content.get(0) == '{') {
      return Optional.of(FileKinds.SOURCE_MAP);
    }
    String comment = OpeningComment.of(extension, content);
    // Few comments have the word, and the others meet no regex.
    Optional<String> claim =
        comment.contains("enerated") || comment.contains("ENERATED")
            ? GeneratedClaim.in(comment)
            : Optional.empty();
    if (claim.isPresent()) {
      return Optional.of(Exemption.generated("its opening comment says " + quoted(claim.get())));
    }
    return Minified.is(extension, content)
        ? Optional.of(Exemption.generated("its content is minified"))
        : Optional.empty();
  }

  private static String quoted(String sentence) {
    String printable = sentence.replaceAll("[^ -~]", "");
    boolean cut = printable.length() > MAX_QUOTED;
    return '"' + (cut ? printable.substring(0, MAX_QUOTED) + "…" : printable) + '"';
  }
}
