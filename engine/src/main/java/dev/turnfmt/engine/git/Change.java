package dev.turnfmt.engine.git;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.turnfmt.platform.Misnamed;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/**
 * A regular file that was added, changed, renamed or deleted.
 *
 * @param from its earlier name, which is its own unless it was renamed
 * @param id of its new content, if that is in the index
 */
public record Change(Path file, Path from, String mode, String id) {
  /** What {@link #parse} reads, whatever the person's config says. */
  static final String DIFF = "diff --raw -z --no-abbrev --no-ext-diff --ignore-submodules=all";

  boolean deletes() {
    return mode.equals("000000");
  }

  /** Says whether the earlier name is gone. */
  public boolean vacates() {
    return deletes() || !from.equals(file);
  }

  /** Leaves out links, and files that are in conflict. */
  static List<Change> parse(Path top, byte[] output) {
    List<Change> changes = new ArrayList<>();
    Iterator<String> fields = List.of(new String(output, ISO_8859_1).split("\0", -1)).iterator();
    for (String header = fields.next(); !header.isEmpty(); header = fields.next()) {
      // ":old-mode new-mode old-id new-id status", then one name, or two for a rename.
      String[] words = header.split(" ", -1);
      Path from = path(top, fields.next());
      Path file = words[4].startsWith("R") ? path(top, fields.next()) : from;
      if (words[4].equals("D") || (words[1].startsWith("100") && !words[4].equals("U"))) {
        changes.add(new Change(file, from, words[1], words[3]));
      }
    }
    return changes;
  }

  private static Path path(Path top, String bytes) {
    return Misnamed.resolve(top, bytes.getBytes(ISO_8859_1));
  }
}
