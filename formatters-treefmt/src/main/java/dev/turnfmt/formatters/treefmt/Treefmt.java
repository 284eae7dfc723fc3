package dev.turnfmt.formatters.treefmt;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.turnfmt.api.Availability;
import dev.turnfmt.api.Command;
import dev.turnfmt.api.Context;
import dev.turnfmt.api.Evidence;
import dev.turnfmt.api.Folder;
import dev.turnfmt.api.ToolException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Runs the {@code treefmt} on the {@code PATH} with the config nearest to each file. */
public final class Treefmt extends Dispatcher {
  static final String ID = "treefmt";

  private static final List<String> CONFIGS = List.of("treefmt.toml", ".treefmt.toml");
  private static final Pattern OWN_ROOT =
      Pattern.compile("(?m)^[ \\t]*[\"']?tree-root(-file|-cmd)?[\"']?[ \\t]*=");

  /** Creates the formatter, as the service loader does. */
  public Treefmt() {}

  @Override
  public String id() {
    return ID;
  }

  /** Version 1 was another program, with other flags. */
  @Override
  public Optional<String> oldestVersion() {
    return Optional.of("2.0");
  }

  @Override
  public Availability availability(Path file, Context context) {
    return nearest(file, context, directory -> firstFile(directory, CONFIGS).isPresent())
        .map(root -> installed("treefmt", root, context))
        .orElseGet(() -> Availability.notConfigured("no treefmt.toml or .treefmt.toml"));
  }

  @Override
  public List<Evidence> evidence(Folder folder) {
    return CONFIGS.stream()
        .filter(folder.fileNames()::contains)
        .limit(1)
        .map(name -> Evidence.of(Evidence.Role.LAYOUT, name, List.of("*")))
        .toList();
  }

  @Override
  Command launcher(Path program, Path root) throws ToolException {
    Path config = root.resolve(firstFile(root, CONFIGS).orElse(CONFIGS.get(0)));
    Command command = Command.of(program.toString(), "--config-file", config.toString());
    // Left alone, treefmt takes git's root. It refuses the flag if the config names a root too.
    return namesItsRoot(config)
        ? command
        : command.withArguments(List.of("--tree-root", root.toString()));
  }

  private static boolean namesItsRoot(Path config) throws ToolException {
    try {
      return OWN_ROOT.matcher(new String(Files.readAllBytes(config), UTF_8)).find();
    } catch (IOException e) {
      throw ToolException.unavailable(config + " cannot be read; check its permissions: " + e);
    }
  }
}
