package dev.turnfmt.cli.install;

import dev.turnfmt.cli.runtime.Invocation;
import dev.turnfmt.cli.settings.SettingsFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import tools.jackson.databind.json.JsonMapper;

/** A host that runs {@code turnfmt hook} from the {@code hooks} of a JSON settings file. */
abstract class HookSetup implements HostSetup {
  static final int TIMEOUT_SECONDS = 300;

  private static final Set<String> AFTER_EDITS =
      Set.of("PostToolUse", "PostToolBatch", "AfterTool");
  private static final Pattern FORMATS =
      Pattern.compile(
          "(?i)\\b(prettier|biome|black|dprint|rubocop|spotless\\w*|stylua)\\b"
              + "|(?<!--|output-)format(ter)?\\b|fmt\\b|--fix\\b");

  final Invocation invocation;
  private final String host;
  private final List<Hook> hooks;

  HookSetup(Invocation invocation, String host, List<Hook> hooks) {
    this.invocation = invocation;
    this.host = host;
    this.hooks = hooks;
  }

  abstract Path file(Level level);

  /** Returns what this host asks of the person before it runs new hooks. */
  abstract String activation(Level level);

  boolean acceptsComments() {
    return false;
  }

  /** Returns every file from which the host reads hooks. */
  List<Path> hookFiles() {
    return List.of(file(Level.USER), file(Level.PROJECT));
  }

  @Override
  public Change install(Level level, Optional<Path> launcher, List<String> withoutEvents)
      throws IOException {
    List<Hook> wanted =
        hooks.stream().filter(hook -> !withoutEvents.contains(hook.event())).toList();
    return new Change(
        file(level), settings(level, wanted).install(new HookCommand(launcher, host)));
  }

  @Override
  public Change uninstall(Level level) throws IOException {
    return new Change(file(level), settings(level, hooks).uninstall());
  }

  @Override
  public List<String> nextSteps(Level level) throws IOException {
    List<String> steps = new ArrayList<>();
    fatalComments(file(level)).ifPresent(steps::add);
    steps.add(activation(level));
    steps.add("Run 'turnfmt trust' once in each project, unless 'turnfmt init' set it up.");
    return steps;
  }

  @Override
  public Optional<Entry> entry(Level level) throws IOException {
    return settings(level, hooks).entry();
  }

  @Override
  public List<String> warnings() throws IOException {
    List<String> warnings = new ArrayList<>();
    for (Path file : hookFiles()) {
      fatalComments(file).ifPresent(warnings::add);
      for (Handler handler : Handler.allIn(new SettingsFile(file).read())) {
        if (!handler.isOurs()
            && AFTER_EDITS.contains(handler.event())
            && FORMATS.matcher(handler.command()).find()) {
          warnings.add(
              "another %s hook seems to format files too: %s. Remove it from %s."
                  .formatted(
                      handler.event(),
                      JsonMapper.shared().writeValueAsString(handler.command()),
                      file));
        }
      }
    }
    return warnings;
  }

  /** Returns the directory that one of the host's variables names, which may be relative. */
  Optional<Path> configured(String variable) {
    return Optional.ofNullable(invocation.env().get(variable))
        .filter(value -> !value.isEmpty())
        .map(value -> invocation.cwd().resolve(value).normalize());
  }

  private Optional<String> fatalComments(Path file) throws IOException {
    return !acceptsComments() && new SettingsFile(file).read().hasComments()
        ? Optional.of(
            "Remove the comments from "
                + file
                + ": "
                + host
                + " runs no hooks from a file that has any.")
        : Optional.empty();
  }

  private HookSettings settings(Level level, List<Hook> wanted) {
    return new HookSettings(
        new SettingsFile(file(level)), Receipt.of(file(level), invocation), wanted);
  }
}
