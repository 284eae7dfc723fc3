package dev.turnfmt.baton.definition;

import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.stream.Stream;
import tools.jackson.databind.json.JsonMapper;

/** A project's workflows, then the built-in ones. */
public record Workflows(Path project) {
  private static final String DEFAULT = "default-review-loop";
  private static final List<String> BUILT_IN = List.of(DEFAULT, "two-stage-review-gauntlet");

  /** Returns the ids; a project's file hides the built-in of its id. */
  public List<String> ids() {
    return Stream.concat(files().stream().map(Workflows::idOf), BUILT_IN.stream())
        .distinct()
        .toList();
  }

  public WorkflowSource find(String id) {
    List<Path> own = files().stream().filter(file -> idOf(file).equals(id)).toList();
    if (own.size() > 1) {
      throw new BatonRefusal(own.get(0) + " and " + own.get(1) + " have the same id; rename one");
    }
    if (!own.isEmpty()) {
      return new WorkflowSource(id, own.get(0).toString(), false, TextFiles.read(own.get(0)));
    }
    if (!BUILT_IN.contains(id)) {
      throw new BatonRefusal(
          "there is no workflow \"" + id + "\"; the workflows are " + String.join(", ", ids()));
    }
    return new WorkflowSource(id, "builtin:" + id + ".yaml", true, TextFiles.builtIn(id + ".yaml"));
  }

  /** Writes a copy of the default loop under a name, and returns its file. */
  public Path scaffold(String name) throws IOException {
    String id =
        name.replaceAll("(?<=\\p{Ll})(?=\\p{Lu})", "-")
            .toLowerCase(Locale.ROOT)
            .replaceAll("[^\\p{L}\\p{N}]+", "-")
            .replaceAll("^-|-$", "");
    if (id.isEmpty()) {
      throw new BatonRefusal("a workflow's name needs a letter or a digit");
    }
    Path file =
        files().stream()
            .filter(each -> idOf(each).equals(id))
            .findFirst()
            .orElse(Files.createDirectories(folder()).resolve(id + ".yaml"));
    String heading = "name: " + JsonMapper.shared().writeValueAsString(name.strip());
    try {
      return Files.writeString(
          file,
          TextFiles.builtIn(DEFAULT + ".yaml")
              .replaceFirst(".*", Matcher.quoteReplacement(heading)),
          StandardOpenOption.CREATE_NEW);
    } catch (FileAlreadyExistsException e) {
      throw new BatonRefusal(file + " exists already; edit it, or choose another name");
    }
  }

  private Path folder() {
    return project.resolve(".pi/baton/workflows");
  }

  private List<Path> files() {
    return TextFiles.in(folder(), "ya?ml");
  }

  private static String idOf(Path file) {
    return String.valueOf(file.getFileName()).replaceFirst("\\.[^.]*$", "");
  }
}
