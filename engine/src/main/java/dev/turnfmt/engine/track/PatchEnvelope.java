package dev.turnfmt.engine.track;

import dev.turnfmt.engine.shell.Move;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the headings of an {@code apply_patch} envelope. Judging the rest is its tool's job. */
final class PatchEnvelope {
  /** A line of content starts with a sign or a space, so it cannot pass for a heading. */
  private static final Pattern HEADING =
      Pattern.compile("\\*\\*\\* (Add File|Update File|Delete File|Move to):\\s*(\\S.*)");

  private PatchEnvelope() {}

  static Edits read(String envelope, Function<String, Optional<Path>> resolve) {
    List<Path> written = new ArrayList<>();
    List<Move> moves = new ArrayList<>();
    List<Path> deleted = new ArrayList<>();
    Optional<Path> updated = Optional.empty();
    for (Matcher heading :
        envelope.lines().map(HEADING::matcher).filter(Matcher::matches).toList()) {
      String action = heading.group(1);
      Optional<Path> file = resolve.apply(heading.group(2).strip());
      if (action.equals("Move to") && updated.isPresent()) {
        Path from = written.remove(written.size() - 1);
        file.filter(to -> !to.equals(from)).ifPresent(to -> moves.add(new Move(from, to)));
      }
      file.ifPresent(action.equals("Delete File") ? deleted::add : written::add);
      updated = file.filter(any -> action.equals("Update File"));
    }
    return new Edits(written, moves, deleted);
  }
}
