package dev.turnfmt.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.turnfmt.testing.Scratch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** The manual is read from the unpacked archive, which holds less than the checkout. */
class ArchiveLinksIT {
  private static final Pattern FENCED = Pattern.compile("(?ms)^ *```.*?^ *```");
  private static final Pattern LINK = Pattern.compile("`[^`\n]*`|]\\((?![a-z]+:)([^)\\s]+)\\)");
  private static final Pattern HEADING = Pattern.compile("(?m)^#+ (.*)");

  @RegisterExtension final Scratch scratch = new Scratch();

  @Test
  void everyLinkLeadsToAFileAndAHeadingInTheArchive() throws IOException {
    Path installation = Turnfmt.unpack(scratch, scratch.home);
    List<Path> pages;
    try (Stream<Path> files = Files.walk(installation)) {
      pages = files.filter(file -> file.toString().endsWith(".md")).toList();
    }
    List<String> live = new ArrayList<>();
    List<String> dead = new ArrayList<>();
    for (Path page : pages) {
      for (String link : linksOf(page)) {
        (isLive(page, link) ? live : dead).add(installation.relativize(page) + ": " + link);
      }
    }

    assertThat(dead).isEmpty();
    assertThat(live).contains("README.md: LICENSE").anyMatch(link -> link.contains(".md#"));
  }

  private static List<String> linksOf(Path page) throws IOException {
    return LINK.matcher(proseOf(page))
        .results()
        .filter(found -> found.group(1) != null)
        .map(found -> found.group(1))
        .toList();
  }

  private static boolean isLive(Path page, String link) throws IOException {
    String[] parts = link.split("#", 2);
    Path target = parts[0].isEmpty() ? page : page.resolveSibling(parts[0]);
    return Files.exists(target) && (parts.length == 1 || anchorsOf(target).contains(parts[1]));
  }

  private static List<String> anchorsOf(Path page) throws IOException {
    return HEADING
        .matcher(proseOf(page))
        .results()
        .map(heading -> heading.group(1).toLowerCase(Locale.ROOT))
        .map(heading -> heading.replaceAll("[^\\p{L}\\d _-]", "").replace(' ', '-'))
        .toList();
  }

  private static String proseOf(Path page) throws IOException {
    return FENCED.matcher(Files.readString(page)).replaceAll("");
  }
}
