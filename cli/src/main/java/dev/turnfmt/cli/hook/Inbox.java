package dev.turnfmt.cli.hook;

import dev.turnfmt.platform.AtomicFiles;
import dev.turnfmt.platform.FileTree;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;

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
    return FileTree.entries(folder)
        .filter(file -> file.getName().endsWith(SUFFIX))
        .sorted()
        .map(File::toPath)
        .toList();
  }
}
