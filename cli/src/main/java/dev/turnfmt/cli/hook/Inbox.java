package dev.turnfmt.cli.hook;

import static java.util.Objects.requireNonNullElse;

import dev.turnfmt.platform.AtomicFiles;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;

/**
 * What sub-agents have left for their parent, each as a conversation that holds only news. Posting
 * takes no lock, since the parent may be in a long flush.
 */
record Inbox(Path folder) {
  private static final String SUFFIX = ".news";

  static Inbox of(Path conversation) {
    return new Inbox(Path.of(conversation + ".inbox"));
  }

  void post(Conversation news) throws IOException {
    String name = System.currentTimeMillis() + "-" + UUID.randomUUID() + SUFFIX;
    AtomicFiles.replacePrivate(folder.resolve(name), news.toBytes());
  }

  /** Returns the files, the oldest first. */
  List<Path> letters() {
    return Stream.of(requireNonNullElse(folder.toFile().listFiles(), new File[0]))
        .filter(file -> file.getName().endsWith(SUFFIX))
        .sorted()
        .map(File::toPath)
        .toList();
  }
}
