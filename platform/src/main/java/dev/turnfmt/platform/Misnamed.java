package dev.turnfmt.platform;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Files whose paths are not UTF-8. A {@link Path} from a listing holds their exact bytes, but its
 * text has U+FFFD in their place and names no file. So they can be noticed, but neither given to a
 * program nor stored.
 */
public final class Misnamed {
  private static final char LOST = '\uFFFD';
  private static final Pattern LONE_SURROGATE = Pattern.compile("\\p{Cs}");
  private static final Pattern LOST_RUN = Pattern.compile(LOST + "+");
  private static final int MAX_LISTED = 10;

  private Misnamed() {}

  /** Says whether a path is such a file's, exact or as text. A name may also hold U+FFFD itself. */
  public static boolean is(Path path) {
    return path.toString().indexOf(LOST) >= 0
        && (!asText(path).equals(path) || !Files.exists(path, LinkOption.NOFOLLOW_LINKS));
  }

  /** Returns a path as it would come back from being stored. */
  public static Path asText(Path path) {
    String text = path.toString();
    try {
      return text.indexOf(LOST) < 0 ? path : Path.of(text);
    } catch (InvalidPathException inAsciiLocale) {
      return Path.of(text.replace(LOST, '?'));
    }
  }

  /** Turns the lone surrogates by which some hosts pass such bytes into what a path can hold. */
  public static String mended(String text) {
    return LONE_SURROGATE.matcher(text).replaceAll(String.valueOf(LOST));
  }

  /** Returns the same text for a path, however many bytes a decoder took for one character. */
  public static String key(String path) {
    return LOST_RUN.matcher(path).replaceAll(String.valueOf(LOST));
  }

  /** Resolves a relative path that is given in bytes, and keeps them exactly. */
  public static Path resolve(Path folder, byte[] relative) {
    String text = new String(relative, UTF_8);
    if (text.indexOf(LOST) < 0) {
      return folder.resolve(text);
    }
    // Only a URI lets bytes into a path.
    String escaped = HexFormat.of().withPrefix("%").formatHex(relative).replace("%2f", "/");
    Path rooted = Path.of(URI.create("file:///" + escaped));
    return folder.resolve(rooted.subpath(0, rooted.getNameCount()));
  }

  /** Returns the exact paths of all that an absolute path, given as text, can stand for. */
  public static List<Path> find(Path path) throws IOException {
    if (!is(path)) {
      return Files.exists(path) ? List.of(path) : List.of();
    }
    List<Path> found = new ArrayList<>();
    for (Path folder : find(FileTree.parent(path))) {
      String name = FileTree.name(path);
      if (name.indexOf(LOST) < 0) {
        Stream.of(folder.resolve(name)).filter(Files::exists).forEach(found::add);
      } else {
        try (Stream<Path> entries = Files.list(folder)) {
          entries.filter(entry -> FileTree.name(entry).equals(name)).forEach(found::add);
        }
      }
    }
    return found;
  }

  /** Words the cause and the fix for a person. */
  public static String notice(List<String> paths) {
    int more = paths.size() - MAX_LISTED;
    return "A file whose name is not UTF-8 cannot be formatted: "
        + paths.stream().limit(MAX_LISTED).map(Visible::line).collect(joining(", "))
        + (more > 0 ? ", … and " + more + " more" : "")
        + ". Rename it, or its folder, to a name in UTF-8.";
  }
}
