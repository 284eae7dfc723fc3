package dev.turnfmt.baton.changes;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.turnfmt.platform.Visible;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

/**
 * A patch cut to a size. Small files stay whole and large ones share what is left, so that a lock
 * file cannot crowd out the work.
 */
public record Excerpt(String text, boolean isCut) {
  private static final String FILE_START = "diff --git ";

  /** Less would show only a file's heading. */
  private static final int MIN_SHARE = 1000;

  /** The length of one file's part of a patch. */
  private static final class Part {
    long characters;
    long lines;
  }

  /** Reads the patch twice, and holds no more of it than it keeps. */
  public static Excerpt of(Path patch, int size) throws IOException {
    List<Part> parts = measure(patch);
    long share = Math.max(MIN_SHARE, share(parts, size));
    StringBuilder text = new StringBuilder();
    boolean isCut = false;
    long room = size;
    try (Scanner lines = lines(patch)) {
      for (int at = 0; at < parts.size(); at++) {
        long allowed = Math.min(share, parts.get(at).characters);
        if (allowed > room) {
          return new Excerpt(text + "[… " + (parts.size() - at) + " more files]\n", true);
        }
        room -= allowed;
        isCut |= allowed < parts.get(at).characters;
        text.append(head(lines, parts.get(at), allowed));
      }
    }
    return new Excerpt(text.toString(), isCut);
  }

  private static String head(Scanner lines, Part part, long allowed) {
    StringBuilder kept = new StringBuilder();
    long dropped = 0;
    for (long at = 0; at < part.lines; at++) {
      String line = lines.next();
      if (dropped == 0 && kept.length() + line.length() < allowed) {
        kept.append(line).append('\n');
      } else {
        dropped++;
      }
    }
    return Visible.diff(kept.toString())
        + (dropped == 0 ? "" : "[… " + dropped + " more lines of this file]\n");
  }

  /** Returns the most that each part may take if all are to fit. */
  private static long share(List<Part> parts, long size) {
    long room = size;
    int left = parts.size();
    for (long length : parts.stream().mapToLong(part -> part.characters).sorted().toArray()) {
      if (length > room / left) {
        return room / left;
      }
      room -= length;
      left--;
    }
    return size;
  }

  private static List<Part> measure(Path patch) throws IOException {
    List<Part> parts = new ArrayList<>();
    try (Scanner lines = lines(patch)) {
      while (lines.hasNext()) {
        String line = lines.next();
        if (parts.isEmpty() || line.startsWith(FILE_START)) {
          parts.add(new Part());
        }
        Part part = parts.get(parts.size() - 1);
        part.characters += line.length() + 1;
        part.lines++;
      }
    }
    return parts;
  }

  /** A carriage return is content here, and ends no line. */
  private static Scanner lines(Path patch) throws IOException {
    return new Scanner(new InputStreamReader(Files.newInputStream(patch), UTF_8))
        .useDelimiter("\n");
  }
}
