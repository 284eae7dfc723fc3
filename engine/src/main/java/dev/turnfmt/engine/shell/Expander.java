package dev.turnfmt.engine.shell;

import dev.turnfmt.commands.syntax.Glob;
import dev.turnfmt.platform.FileTree;
import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * Expands the patterns of one line. Each is held against a whole folder, so they share an
 * allowance, and once that is spent they match nothing.
 */
final class Expander {
  /** Listing a name costs about as much as this many characters of a pattern. */
  private static final int LISTING_COST = 10;

  private static final int ALLOWANCE = 5_000_000;

  private int spent;

  /** Expands a pattern in the last part of a path. */
  List<Path> expand(Path pattern) {
    List<Path> matches = new ArrayList<>();
    // Opening a pipe would wait for its writer.
    if (spent >= ALLOWANCE || !Files.isDirectory(FileTree.parent(pattern))) {
      return matches;
    }
    String text = FileTree.name(pattern);
    try (DirectoryStream<Path> entries = Files.newDirectoryStream(FileTree.parent(pattern))) {
      Glob glob = Glob.of(text);
      for (Path entry : entries) {
        spent += LISTING_COST + text.length();
        if (spent >= ALLOWANCE) {
          break;
        }
        if (glob.matches(FileTree.name(entry))) {
          matches.add(entry);
        }
      }
    } catch (IOException | DirectoryIteratorException | IllegalArgumentException noFolderOrGlob) {
      return List.of();
    }
    return matches;
  }
}
