package dev.turnfmt.formatters.treefmt;

import dev.turnfmt.api.Availability;
import dev.turnfmt.api.Command;
import dev.turnfmt.api.Context;
import dev.turnfmt.api.Evidence;
import dev.turnfmt.api.Folder;
import dev.turnfmt.api.Outcome;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Runs the treefmt that a flake builds, through {@code nix fmt}. */
public final class TreefmtNix extends Dispatcher {
  private static final String FLAKE = "flake.nix";
  private static final List<String> MODULES = List.of("treefmt.nix", "nix/treefmt.nix");
  private static final Pattern NIX_ERROR = Pattern.compile("(?ms)^error:.*");
  private static final Pattern NO_DAEMON =
      Pattern.compile("(cannot|failed to) connect to (socket|daemon)|daemon-socket");

  /** Creates the formatter, as the service loader does. */
  public TreefmtNix() {}

  @Override
  public String id() {
    return "treefmt-nix";
  }

  @Override
  public Set<String> outranks() {
    return Set.of(Treefmt.ID);
  }

  @Override
  public Availability availability(Path file, Context context) {
    return nearest(file, context, directory -> module(directory).isPresent())
        .map(root -> installed("nix", root, context))
        .orElseGet(
            () -> Availability.notConfigured("no flake.nix beside treefmt.nix or nix/treefmt.nix"));
  }

  @Override
  public List<Evidence> evidence(Folder folder) {
    if (!folder.fileNames().contains(FLAKE)) {
      return List.of();
    }
    return module(folder.path()).stream()
        .map(name -> Evidence.of(Evidence.Role.LAYOUT, FLAKE + " beside " + name, List.of("*")))
        .toList();
  }

  @Override
  Command launcher(Path program, Path root) {
    return Command.of(
        program.toString(),
        "fmt",
        "--no-update-lock-file",
        "--no-write-lock-file",
        "--no-warn-dirty",
        "--extra-experimental-features",
        "nix-command flakes",
        "--");
  }

  @Override
  Optional<Outcome> failureToStart(TreefmtLog log) {
    Matcher error = NIX_ERROR.matcher(log.messages());
    if (log.reachedFormatters() || !error.find()) {
      return super.failureToStart(log);
    }
    return Optional.of(
        NO_DAEMON.matcher(error.group()).find()
            ? Outcome.notMatched()
            : Outcome.unavailable(
                "the flake's formatter does not evaluate or build; mend it until `nix fmt` works.\n"
                    + error.group()));
  }

  private static Optional<String> module(Path directory) {
    return Files.isRegularFile(directory.resolve(FLAKE))
        ? firstFile(directory, MODULES)
        : Optional.empty();
  }
}
